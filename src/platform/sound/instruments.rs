//! The instruments. Each plays one note, given its pitch in hertz and its length in seconds.

use std::f32::consts::{PI, TAU};

use super::track::Track;
use super::{SAMPLE_PERIOD, sample_count};

/// The share of its first strength at which a note has died away: -60 dB.
const INAUDIBLE: f32 = 0.001;

/// One way in which a body rings: its multiple of the pitch, its volume, its share of the length.
type Partial = (f32, f32, f32);

/// A guzheng string: whole-number overtones, of which the high ones die first.
pub fn pluck(pitch: f32, seconds: f32) -> Track {
    let string = [(1.0, 0.5, 1.0), (2.0, 0.3, 0.6), (3.0, 0.2, 0.4), (4.0, 0.1, 0.25), (5.0, 0.08, 0.15)];
    strike(&string, pitch, seconds)
}

/// A hollow wood block, whose overtones fit no scale.
pub fn wood_block(pitch: f32, seconds: f32) -> Track {
    strike(&[(1.0, 0.8, 1.0), (2.4, 0.3, 0.5), (4.3, 0.15, 0.25)], pitch, seconds)
}

/// A gong under a padded mallet. Its two lowest partials lie so close that they beat.
pub fn gong(pitch: f32, seconds: f32) -> Track {
    let bronze = [(1.0, 0.4, 1.0), (1.02, 0.2, 0.9), (2.01, 0.3, 0.8), (2.95, 0.2, 0.6), (4.2, 0.1, 0.4)];
    let mut note = strike(&bronze, pitch, seconds);
    note.fade_in(0.03);
    note
}

/// A bubble, whose pitch rises as it nears the surface.
pub fn bubble(pitch: f32, seconds: f32) -> Track {
    shape(seconds, |progress| {
        let cycles = pitch * seconds * progress * (1.0 + 0.4 * progress);
        (TAU * cycles).sin() * (1.0 - progress).powi(3)
    })
}

/// Air or water that swells and ebbs: noise, filtered around a pitch that glides.
pub fn whoosh(first_pitch: f32, last_pitch: f32, seconds: f32) -> Track {
    const DAMPING: f32 = 0.5;
    let mut noise = white_noise();
    // The filter is a damped spring that the noise shakes; it follows best at its own pitch.
    let (mut position, mut velocity) = (0.0, 0.0);
    shape(seconds, |progress| {
        let step = TAU * SAMPLE_PERIOD * (first_pitch + (last_pitch - first_pitch) * progress);
        velocity += step * (noise() - position - DAMPING * velocity);
        position += step * velocity;
        position * (PI * progress).sin() * (1.0 - progress)
    })
}

fn strike(partials: &[Partial], pitch: f32, seconds: f32) -> Track {
    let mut note = Track::default();
    for &(multiple, volume, share) in partials {
        note.add(0.0, volume, dying_sine(pitch * multiple, seconds * share));
    }
    note
}

/// Follows a point that spirals inwards, which is much cheaper than a `sin` for every sample.
fn dying_sine(pitch: f32, seconds: f32) -> Track {
    let shrink = INAUDIBLE.powf(SAMPLE_PERIOD / seconds);
    let angle = TAU * pitch * SAMPLE_PERIOD;
    let (sin, cos) = (shrink * angle.sin(), shrink * angle.cos());
    let (mut x, mut y) = (1.0, 0.0);
    shape(seconds, move |_| {
        let next_x = x * cos - y * sin;
        y = x * sin + y * cos;
        x = next_x;
        y
    })
}

/// Asks `sample_at` for each sample in turn, with a progress that runs from 0 to 1.
fn shape(seconds: f32, mut sample_at: impl FnMut(f32) -> f32) -> Track {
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
