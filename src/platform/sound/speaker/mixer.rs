//! Adds overlapping sounds into one stream that never clips.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::platform::sound::{SAMPLE_PERIOD, sample_count};

const MAX_VOICES: usize = 32;
const MAX_PEAK: f32 = 0.9;
/// How soon the volume returns after a loud moment.
const RECOVERY_SECONDS: f32 = 0.2;
/// A device takes a moment to open, so it stays open through the pauses of ordinary play.
const IDLE_AFTER_SECONDS: f32 = 10.0;

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Default)]
pub struct Mixer {
    /// The oldest comes first.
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

    /// Turns the volume down at once and up again slowly, which keeps the shape of the wave.
    fn limit(&mut self, sample: f32) -> f32 {
        let faded = self.loudness * (1.0 - SAMPLE_PERIOD / RECOVERY_SECONDS);
        self.loudness = faded.max(sample.abs()).max(MAX_PEAK);
        sample * (MAX_PEAK / self.loudness)
    }
}

/// The game puts sounds in and the device takes samples out. Neither waits while it holds the lock.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
