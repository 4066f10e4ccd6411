//! What Hit UFO sounds like.

use crate::engine::sound::Instrument::{Gong, Pluck, Whoosh, WoodBlock};
use crate::engine::sound::{Cue, Sound, string};

/// A trial of disks is thrown.
pub const LAUNCH: Sound = &[Whoosh(350.0, 1800.0).lasting(0.4).volume(0.45)];

pub const SHOT: Sound =
    &[WoodBlock(-2).lasting(0.09).volume(0.3), Whoosh(2400.0, 600.0).lasting(0.11).volume(0.35)];

/// A round begins or is cleared.
pub const ROUND: Sound = &[Gong(-5).lasting(1.5).volume(0.3), string(3, 0.05), string(5, 0.19)];

const HIT: Sound = &[Pluck(0).lasting(0.8).volume(0.5), Whoosh(2400.0, 1500.0).lasting(0.06).volume(0.15)];

/// A disk bursts, one degree of the scale higher for each of these that its points reach.
pub fn hit(points: u32) -> Cue {
    const STEPS_UP: [u32; 11] = [2, 3, 4, 6, 8, 12, 16, 24, 32, 45, 60];
    let raised = STEPS_UP.iter().filter(|&&needed| points >= needed).count() as i32;
    Cue { raised, ..HIT.into() }
}
