//! The echo of a cave, after Schroeder: combs repeat a sound, and all-pass filters blur the repeats.

use super::track::Track;
use super::{SAMPLE_PERIOD, sample_count};

/// How long the cave rings after a sound has ended.
const TAIL_SECONDS: f32 = 1.5;
/// The share of a sound that is left at the end of the tail.
const TAIL_END_VOLUME: f32 = 0.003;
const VOLUME: f32 = 0.4;
/// Round trips to the walls, in samples. They are primes, so that their repeats seldom coincide.
const WALL_DELAYS: [usize; 4] = [1237, 1601, 2053, 2699];
const BLUR_DELAYS: [usize; 2] = [317, 107];

/// What the cave sends back, without the sound itself.
pub fn cave(sound: &[f32]) -> Track {
    let mut sound = sound.to_vec();
    sound.resize(sound.len() + sample_count(TAIL_SECONDS), 0.0);
    let mut echo = vec![0.0; sound.len()];
    for delay in WALL_DELAYS {
        for (sample, reflected) in echo.iter_mut().zip(reflect(&sound, delay)) {
            *sample += VOLUME * reflected;
        }
    }
    BLUR_DELAYS.into_iter().fold(echo, |echo, delay| blur(&echo, delay)).into_iter().collect()
}

/// A comb filter: the sound returns every `delay` samples, each time fainter and duller.
fn reflect(sound: &[f32], delay: usize) -> Vec<f32> {
    let feedback = TAIL_END_VOLUME.powf(delay as f32 * SAMPLE_PERIOD / TAIL_SECONDS);
    let mut reflected = vec![0.0; sound.len()];
    let mut previous = 0.0;
    for now in delay..sound.len() {
        let at_wall = sound[now - delay] + reflected[now - delay];
        // Rock swallows high pitches, as does the mean of two neighbouring samples.
        reflected[now] = feedback * (at_wall + previous) / 2.0;
        previous = at_wall;
    }
    reflected
}

/// An all-pass filter: it smears a sound in time and leaves its colour alone.
fn blur(sound: &[f32], delay: usize) -> Vec<f32> {
    const FEEDBACK: f32 = 0.6;
    let mut blurred: Vec<f32> = sound.iter().map(|sample| -FEEDBACK * sample).collect();
    for now in delay..sound.len() {
        blurred[now] += sound[now - delay] + FEEDBACK * blurred[now - delay];
    }
    blurred
}
