//! Plays a sound's notes on the instruments.

use super::instruments::{bubble, gong, pluck, whoosh, wood_block};
use super::track::Track;
use crate::sound::{Instrument, Sound};

/// Synthesises a sound without any echo. `raised` moves its pitch up by that many notes of the scale.
pub fn perform(sound: Sound, raised: i32) -> Track {
    let mut track = Track::default();
    for note in sound {
        let played = match note.instrument {
            Instrument::Pluck(degree) => pluck(scale(degree + raised), note.length),
            Instrument::WoodBlock(degree) => wood_block(scale(degree + raised), note.length),
            Instrument::Gong(degree) => gong(scale(degree + raised), note.length),
            Instrument::Bubble(pitch) => bubble(pitch, note.length),
            Instrument::Whoosh(first_pitch, last_pitch) => whoosh(first_pitch, last_pitch, note.length),
            Instrument::Recording(samples) => samples.iter().copied().collect(),
        };
        track.add(note.start, note.volume, played);
    }
    track
}

/// The pitch in hertz of a note of the Chinese pentatonic scale (宫商角徵羽). Degree 0 is the G above middle C.
fn scale(degree: i32) -> f32 {
    const ROOT: f32 = 392.0;
    const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
    let semitones = 12 * degree.div_euclid(5) + SEMITONES[degree.rem_euclid(5) as usize];
    ROOT * 2.0_f32.powf(semitones as f32 / 12.0)
}
