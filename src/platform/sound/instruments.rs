//! The instruments. Each plays one note, given its pitch in hertz and its length in seconds.

use std::f32::consts::{PI, TAU};

use super::track::Track;
use super::{SAMPLE_PERIOD, sample_count};

/// A note ends when its amplitude has fallen to this fraction of the starting amplitude, which is -60 dB.
const INAUDIBLE: f32 = 0.001;

/// A partial is one of the sine waves that make up a note. The numbers are its frequency as a multiple of the
/// pitch, its volume, and its length as a fraction of the note's length.
type Partial = (f32, f32, f32);

/// A plucked guzheng string. Its partials are whole multiples of the pitch, and the high ones fade first.
pub fn pluck(pitch: f32, seconds: f32) -> Track {
    let string = [(1.0, 0.5, 1.0), (2.0, 0.3, 0.6), (3.0, 0.2, 0.4), (4.0, 0.1, 0.25), (5.0, 0.08, 0.15)];
    sum_of_partials(&string, pitch, seconds)
}

/// A hollow wood block. Its partials are not whole multiples of the pitch.
pub fn wood_block(pitch: f32, seconds: f32) -> Track {
    sum_of_partials(&[(1.0, 0.8, 1.0), (2.4, 0.3, 0.5), (4.3, 0.15, 0.25)], pitch, seconds)
}

/// A gong that is hit softly. Its two lowest partials have almost the same frequency, so the volume goes up
/// and down.
pub fn gong(pitch: f32, seconds: f32) -> Track {
    let bronze = [(1.0, 0.4, 1.0), (1.02, 0.2, 0.9), (2.01, 0.3, 0.8), (2.95, 0.2, 0.6), (4.2, 0.1, 0.4)];
    let mut note = sum_of_partials(&bronze, pitch, seconds);
    note.fade_in(0.03);
    note
}

/// A bubble in water. Its pitch rises while it fades.
pub fn bubble(pitch: f32, seconds: f32) -> Track {
    generate(seconds, |progress| {
        let cycles = pitch * seconds * progress * (1.0 + 0.4 * progress);
        (TAU * cycles).sin() * (1.0 - progress).powi(3)
    })
}

/// The sound of moving air or water. It is filtered noise that gets louder and then quieter, while the
/// filter's frequency moves from `first_pitch` to `last_pitch`.
pub fn whoosh(first_pitch: f32, last_pitch: f32, seconds: f32) -> Track {
    const DAMPING: f32 = 0.5;
    let mut noise = white_noise();
    // The filter simulates a damped spring that the noise pushes. The spring responds most near its own
    // frequency.
    let (mut position, mut velocity) = (0.0, 0.0);
    generate(seconds, |progress| {
        let step = TAU * SAMPLE_PERIOD * (first_pitch + (last_pitch - first_pitch) * progress);
        velocity += step * (noise() - position - DAMPING * velocity);
        position += step * velocity;
        position * (PI * progress).sin() * (1.0 - progress)
    })
}

fn sum_of_partials(partials: &[Partial], pitch: f32, seconds: f32) -> Track {
    let mut note = Track::default();
    for &(multiple, volume, fraction) in partials {
        note.add(0.0, volume, fading_sine(pitch * multiple, seconds * fraction));
    }
    note
}

/// A sine wave that fades out. We rotate a point and shrink it a little for each sample, which is much faster
/// than calling `sin` each time.
fn fading_sine(pitch: f32, seconds: f32) -> Track {
    let shrink = INAUDIBLE.powf(SAMPLE_PERIOD / seconds);
    let angle = TAU * pitch * SAMPLE_PERIOD;
    let (sin, cos) = (shrink * angle.sin(), shrink * angle.cos());
    let (mut x, mut y) = (1.0, 0.0);
    generate(seconds, move |_| {
        let next_x = x * cos - y * sin;
        y = x * sin + y * cos;
        x = next_x;
        y
    })
}

/// Builds a track by calling `sample_at` for each sample. Its argument goes from 0 at the start to 1 at the
/// end.
fn generate(seconds: f32, mut sample_at: impl FnMut(f32) -> f32) -> Track {
    let length = sample_count(seconds);
    (0..length).map(|index| sample_at(index as f32 / length as f32)).collect()
}

/// A linear congruential generator with a fixed seed, so that a sound is the same every time.
fn white_noise() -> impl FnMut() -> f32 {
    let mut state = 1_i32;
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state as f32 / i32::MAX as f32
    }
}
