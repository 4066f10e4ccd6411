//! The echo of a cave, made with Schroeder's method: comb filters repeat a sound, and all-pass filters blur
//! the repeats.

use super::track::Track;
use super::{SAMPLE_PERIOD, sample_count};

/// How long the echo lasts after a sound has ended.
const TAIL_SECONDS: f32 = 1.5;
/// The fraction of the volume that is left at the end of the echo.
const TAIL_END_VOLUME: f32 = 0.003;
const VOLUME: f32 = 0.4;
/// The time that a sound takes to reach each wall and return, in samples. The numbers are primes, so that two
/// echoes seldom arrive at the same time.
const WALL_DELAYS: [usize; 4] = [1237, 1601, 2053, 2699];
const BLUR_DELAYS: [usize; 2] = [317, 107];

/// The echo of `sound`, without the sound itself.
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

/// A comb filter. It repeats the sound every `delay` samples, each time quieter and with fewer high
/// frequencies.
fn reflect(sound: &[f32], delay: usize) -> Vec<f32> {
    let feedback = TAIL_END_VOLUME.powf(delay as f32 * SAMPLE_PERIOD / TAIL_SECONDS);
    let mut reflected = vec![0.0; sound.len()];
    let mut previous = 0.0;
    for now in delay..sound.len() {
        let at_wall = sound[now - delay] + reflected[now - delay];
        // Rock absorbs high frequencies. Averaging two neighbouring samples has the same effect.
        reflected[now] = feedback * (at_wall + previous) / 2.0;
        previous = at_wall;
    }
    reflected
}

/// An all-pass filter. It spreads a sound out in time, but does not change the volume of any frequency.
fn blur(sound: &[f32], delay: usize) -> Vec<f32> {
    const FEEDBACK: f32 = 0.6;
    let mut blurred: Vec<f32> = sound.iter().map(|sample| -FEEDBACK * sample).collect();
    for now in delay..sound.len() {
        blurred[now] += sound[now - delay] + FEEDBACK * blurred[now - delay];
    }
    blurred
}
