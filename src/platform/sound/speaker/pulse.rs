//! The sound device on Linux. We talk to a PulseAudio or PipeWire server through its socket, so no C library
//! is needed.

use std::error::Error;
use std::fs;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::mixer::SharedMixer;
use crate::platform::sound::{SAMPLE_RATE, sample_count};

const LATENCY_SECONDS: f32 = 0.05;
/// If the server sends nothing for this long, we assume that it has stopped.
const TIMEOUT: Duration = Duration::from_secs(5);

pub fn play_until_idle(mixer: &SharedMixer) -> Result<(), Box<dyn Error>> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply = server.ask(Command::CreatePlaybackStream(stream_params()))?;
    let mut wanted_bytes = stream.requested_bytes;
    while !mixer.lock().is_idle() {
        let bytes = mix(mixer, wanted_bytes as usize / size_of::<f32>());
        protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        wanted_bytes = server.wait_for_request()?;
    }
    Ok(())
}

fn mix(mixer: &SharedMixer, sample_count: usize) -> Vec<u8> {
    let mut mixer = mixer.lock();
    (0..sample_count).flat_map(|_| mixer.next_sample().to_le_bytes()).collect()
}

fn stream_params() -> PlaybackStreamParams {
    let target_length = (sample_count(LATENCY_SECONDS) * size_of::<f32>()) as u32;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no sound server")?)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // PipeWire needs no cookie, and PulseAudio accepts a blank one from its own user.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams { version: server.version, supports_shm: false, supports_memfd: false, cookie };
        let reply: AuthReply = server.ask(Command::Auth(auth))?;
        server.version = server.version.min(reply.version);

        let mut client = Props::new();
        client.set(Prop::ApplicationName, c"Priests & UFOs");
        server.ask::<SetClientNameReply>(Command::SetClientName(client))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server asks for more sound. Returns the number of bytes that it wants.
    fn wait_for_request(&mut self) -> Result<u32, ProtocolError> {
        loop {
            let (_, command) = protocol::read_command_message(&mut self.socket, self.version)?;
            if let Command::Request(request) = command {
                return Ok(request.length);
            }
        }
    }
}
