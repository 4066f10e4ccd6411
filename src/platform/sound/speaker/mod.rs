//! Plays sounds on the desktop. A separate thread talks to the sound device, so the game never waits for it.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod device;
mod mixer;

use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

pub use mixer::Mixer;
use mixer::SharedMixer;

/// Keeps the sound device open only while it is needed. If there is no device, the game is silent.
pub struct Speaker {
    mixer: SharedMixer,
    wake_device: SyncSender<()>,
}

impl Default for Speaker {
    fn default() -> Self {
        let mixer = SharedMixer::default();
        let (wake_device, wakings) = mpsc::sync_channel(1);
        let speaker = Self { mixer: mixer.clone(), wake_device };
        thread::spawn(move || {
            for () in wakings {
                // If the device fails, remove the waiting sounds. Otherwise they would play late, when the
                // next sound opens the device again.
                if !mixer.lock().is_idle() && device::play_until_idle(&mixer).is_err() {
                    mixer.lock().silence();
                }
            }
        });
        speaker
    }
}

impl Speaker {
    /// Starts a sound. Other sounds keep playing.
    pub fn play(&mut self, samples: Arc<[f32]>) {
        self.mixer.lock().play(samples);
        // If the channel is full, the device's thread has already been told to wake up.
        self.wake_device.try_send(()).ok();
    }

    /// Stops every sound that is playing.
    pub fn silence(&mut self) {
        self.mixer.lock().silence();
    }
}
