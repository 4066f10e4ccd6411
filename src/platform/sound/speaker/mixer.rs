//! Adds the sounds that play at the same time into one stream, and keeps the sum below the maximum volume.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::platform::sound::{SAMPLE_PERIOD, sample_count};

const MAX_VOICES: usize = 32;
const MAX_PEAK: f32 = 0.9;
/// How quickly the volume returns to normal after it was turned down.
const RECOVERY_SECONDS: f32 = 0.2;
/// Opening a sound device is slow, so we close it only after this many seconds of silence.
const IDLE_AFTER_SECONDS: f32 = 10.0;

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Default)]
pub struct Mixer {
    /// The sounds that are playing, oldest first.
    voices: Vec<Voice>,
    /// The recent peak of the sum of the voices.
    loudness: f32,
    samples_until_idle: usize,
}

impl Mixer {
    pub fn play(&mut self, samples: Arc<[f32]>) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.samples_until_idle = samples.len() + sample_count(IDLE_AFTER_SECONDS);
        self.voices.push(Voice { samples, played: 0 });
    }

    pub fn silence(&mut self) {
        *self = Self::default();
    }

    /// Whether the device may be closed.
    pub fn is_idle(&self) -> bool {
        self.samples_until_idle == 0
    }

    pub fn next_sample(&mut self) -> f32 {
        self.samples_until_idle = self.samples_until_idle.saturating_sub(1);
        self.voices.retain(|voice| voice.played < voice.samples.len());
        let mut sum = 0.0;
        for voice in &mut self.voices {
            sum += voice.samples[voice.played];
            voice.played += 1;
        }
        self.limit(sum)
    }

    /// A limiter. It lowers the volume at once and raises it slowly, so that loud sounds are not distorted.
    fn limit(&mut self, sample: f32) -> f32 {
        let faded = self.loudness * (1.0 - SAMPLE_PERIOD / RECOVERY_SECONDS);
        self.loudness = faded.max(sample.abs()).max(MAX_PEAK);
        sample * (MAX_PEAK / self.loudness)
    }
}

/// The mixer is shared by two threads: the game adds sounds, and the device's thread takes samples. Neither
/// thread may wait for anything while it holds the lock.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
