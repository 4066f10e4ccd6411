//! What each sound is made of. Every tune keeps to one pentatonic scale, so any two agree.

use super::instruments::{bubble, gong, pluck, whoosh, wood_block};
use super::track::Track;
use crate::engine::sound::Sound;

/// A hit sounds one degree of the scale higher for each of these that its points reach.
const HIT_LADDER: [u32; 12] = [0, 2, 3, 4, 6, 8, 12, 16, 24, 32, 45, 60];

/// The sound as it is heard in the open air.
pub fn perform(sound: Sound) -> Track {
    let mut track = Track::default();
    let mut play = |start, volume, note| track.add(start, volume, note);
    match sound {
        Sound::Click => play(0.0, 0.3, wood_block(scale(7), 0.07)),
        Sound::Refusal => {
            play(0.0, 0.4, wood_block(scale(-1), 0.14));
            play(0.11, 0.4, wood_block(scale(-3), 0.2));
        }
        Sound::Step => {
            play(0.0, 0.35, wood_block(scale(2), 0.11));
            play(0.01, 0.15, bubble(scale(0), 0.1));
        }
        Sound::Oar => {
            play(0.0, 0.5, whoosh(900.0, 350.0, 0.5));
            for (start, volume, pitch) in [(0.03, 0.2, 340.0), (0.17, 0.12, 620.0), (0.3, 0.07, 850.0)] {
                play(start, volume, bubble(pitch, 0.08));
            }
        }
        Sound::Dock => {
            play(0.0, 0.5, wood_block(scale(-5), 0.25));
            play(0.09, 0.2, wood_block(scale(-3), 0.16));
            play(0.03, 0.25, whoosh(600.0, 300.0, 0.35));
        }
        Sound::Launch => play(0.0, 0.45, whoosh(350.0, 1800.0, 0.4)),
        Sound::Shot => {
            play(0.0, 0.3, wood_block(scale(-2), 0.09));
            play(0.0, 0.35, whoosh(2400.0, 600.0, 0.11));
        }
        Sound::Hit { points } => {
            play(0.0, 0.5, pluck(scale(hit_degree(points) as i32), 0.8));
            play(0.0, 0.15, whoosh(2400.0, 1500.0, 0.06));
        }
        Sound::Round => {
            play(0.0, 0.3, gong(scale(-5), 1.5));
            play(0.05, 0.4, melody(&[3, 5], 0.14));
        }
        Sound::Win => {
            play(0.0, 0.4, melody(&[0, 1, 2, 3, 4, 5], 0.075));
            play(0.52, 0.4, melody(&[7, 10], 0.16));
            play(0.68, 0.35, gong(scale(-5), 1.8));
        }
        Sound::Loss => {
            play(0.0, 0.4, melody(&[2, 1, 0, -1], 0.2));
            play(0.6, 0.45, gong(scale(-6), 1.8));
        }
    }
    track
}

pub fn fewest_points_at_same_pitch(points: u32) -> u32 {
    HIT_LADDER[hit_degree(points)]
}

fn hit_degree(points: u32) -> usize {
    HIT_LADDER.partition_point(|&rung| rung <= points) - 1
}

/// Plucks degrees of the scale, `beat` seconds apart.
fn melody(degrees: &[i32], beat: f32) -> Track {
    let mut track = Track::default();
    for (index, &degree) in degrees.iter().enumerate() {
        track.add(index as f32 * beat, 1.0, pluck(scale(degree), 1.0));
    }
    track
}

/// The pitch in hertz of a degree of the scale 宫商角徵羽, counted from the G above middle C.
fn scale(degree: i32) -> f32 {
    const ROOT: f32 = 392.0;
    const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
    let semitones = 12 * degree.div_euclid(5) + SEMITONES[degree.rem_euclid(5) as usize];
    ROOT * 2.0_f32.powf(semitones as f32 / 12.0)
}
