//! Plays sounds on the desktop. Only a thread of its own waits for the device, never the frame.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod device;
mod mixer;

use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

pub use mixer::Mixer;
use mixer::SharedMixer;

/// Holds the device only while there is something to hear. With no device it is silent.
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
                // On failure, drop the waiting sounds: they would be stale when the next one retries.
                if !mixer.lock().is_idle() && device::play_until_idle(&mixer).is_err() {
                    mixer.lock().silence();
                }
            }
        });
        speaker
    }
}

impl Speaker {
    /// Starts a sound, over any that are playing.
    pub fn play(&mut self, samples: Arc<[f32]>) {
        self.mixer.lock().play(samples);
        // A full channel means that the device is being woken already.
        self.wake_device.try_send(()).ok();
    }

    /// Drops every sound that is playing.
    pub fn silence(&mut self) {
        self.mixer.lock().silence();
    }
}
