//! A track is a list of samples, to which other sounds can be added.

use std::sync::Arc;

use super::sample_count;

/// The highest sample value of a finished sound. It is below 1, because resampling can make peaks a little
/// higher.
const MAX_PEAK: f32 = 0.8;
const FADE_IN_SECONDS: f32 = 0.002;
const FADE_OUT_SECONDS: f32 = 0.02;

#[derive(Default)]
pub struct Track {
    samples: Vec<f32>,
}

impl Track {
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// Mixes `layer` into the track, starting at `start` seconds. The track grows if it is too short.
    pub fn add(&mut self, start: f32, volume: f32, layer: Track) {
        let start = sample_count(start);
        self.samples.resize(self.samples.len().max(start + layer.samples.len()), 0.0);
        for (sample, added) in self.samples[start..].iter_mut().zip(layer.samples) {
            *sample += volume * added;
        }
    }

    /// Raises the volume from zero to full during the first `seconds`.
    pub fn fade_in(&mut self, seconds: f32) {
        ramp_up(self.samples.iter_mut(), seconds);
    }

    /// Makes the track ready to play. It fades both ends to prevent clicks, and lowers the volume if it is
    /// too high.
    pub fn finish(mut self) -> Arc<[f32]> {
        self.fade_in(FADE_IN_SECONDS);
        ramp_up(self.samples.iter_mut().rev(), FADE_OUT_SECONDS);
        let peak = self.samples.iter().map(|sample| sample.abs()).fold(MAX_PEAK, f32::max);
        self.samples.iter().map(|sample| sample * (MAX_PEAK / peak)).collect()
    }
}

impl FromIterator<f32> for Track {
    fn from_iter<I: IntoIterator<Item = f32>>(samples: I) -> Self {
        Self { samples: samples.into_iter().collect() }
    }
}

fn ramp_up<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = sample_count(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        *sample *= index as f32 / length as f32;
    }
}
