//! The device on Windows and macOS: the system's default output.

use std::error::Error;
use std::sync::mpsc;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::{Mixer, SharedMixer};
use crate::platform::sound::SAMPLE_RATE;

const IDLE_CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub fn play_until_idle(mixer: &SharedMixer) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    // Use the device's own sample rate. On macOS, asking for our rate would change it for every other program
    // too.
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    let mut resampler = Resampler::to_rate(config.sample_rate.0);
    let source = mixer.clone();
    let fill = move |buffer: &mut [f32], _: &_| {
        let mut mixer = source.lock();
        for frame in buffer.chunks_mut(channels) {
            frame.fill(resampler.next_sample(&mut mixer));
        }
    };
    let (error_sender, errors) = mpsc::channel();
    let report = move |error: cpal::StreamError| drop(error_sender.send(error));

    let stream = device.build_output_stream(&config, fill, report, None)?;
    stream.play()?;
    while !mixer.lock().is_idle() {
        if let Ok(error) = errors.recv_timeout(IDLE_CHECK_INTERVAL) {
            return Err(error.into());
        }
    }
    Ok(())
}

/// Converts the mixer's samples to the device's sample rate, by linear interpolation.
struct Resampler {
    step: f32,
    /// The current position between the samples `previous` and `next`, from 0 to 1.
    progress: f32,
    previous: f32,
    next: f32,
}

impl Resampler {
    fn to_rate(device_rate: u32) -> Self {
        Self { step: SAMPLE_RATE as f32 / device_rate as f32, progress: 0.0, previous: 0.0, next: 0.0 }
    }

    fn next_sample(&mut self, mixer: &mut Mixer) -> f32 {
        self.progress += self.step;
        while self.progress >= 1.0 {
            self.progress -= 1.0;
            self.previous = self.next;
            self.next = mixer.next_sample();
        }
        self.previous + (self.next - self.previous) * self.progress
    }
}
