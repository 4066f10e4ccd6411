//! The sound effects of Hit UFO.

use crate::sound::Instrument::{Bubble, Gong, Pluck, Whoosh, WoodBlock};
use crate::sound::{Cue, Note, Sound, string};

/// A trial of disks is thrown.
pub const LAUNCH: Sound = &[Whoosh(350.0, 1800.0).lasting(0.4).volume(0.45)];

pub const SHOT: Sound =
    &[WoodBlock(-2).lasting(0.09).volume(0.3), Whoosh(2400.0, 600.0).lasting(0.11).volume(0.35)];

/// The player fires with no shot left.
pub const DRY_CLICK: Sound =
    &[WoodBlock(12).lasting(0.04).volume(0.2), WoodBlock(9).lasting(0.04).at(0.05).volume(0.2)];

/// Two disks collide.
pub const KNOCK: Sound = &[WoodBlock(3).lasting(0.1).volume(0.35), Gong(7).lasting(0.3).volume(0.12)];

/// A disk bounces off the water.
pub const SKIP: Sound =
    &[Bubble(520.0).lasting(0.12).volume(0.25), Whoosh(1400.0, 2600.0).lasting(0.16).volume(0.15)];

/// Every disk of a trial is hit.
pub const CLEAN: Sound = &[chime(8, 0.1), chime(10, 0.18), chime(13, 0.26)];

const STREAK: Sound = &[
    chime(0, 0.05),
    chime(2, 0.11),
    chime(3, 0.17),
    chime(5, 0.23),
    Gong(0).lasting(0.7).at(0.23).volume(0.2),
];

const fn chime(degree: i32, start: f32) -> Note {
    Pluck(degree).lasting(0.5).at(start).volume(0.28)
}

/// A short tune. It is one note higher for every five hits, up to an octave.
pub fn streak(length: u32) -> Cue {
    Cue { raised: (length as i32 / 5).min(5), ..STREAK.into() }
}

/// A round begins or is cleared.
pub const ROUND: Sound = &[Gong(-5).lasting(1.5).volume(0.3), string(3, 0.05), string(5, 0.19)];

const HIT: Sound = &[Pluck(0).lasting(0.8).volume(0.5), Whoosh(2400.0, 1500.0).lasting(0.06).volume(0.15)];

/// A disk bursts. The more points it scores, the higher the note.
pub fn hit(points: u32) -> Cue {
    const STEPS_UP: [u32; 11] = [2, 3, 4, 6, 8, 12, 16, 24, 32, 45, 60];
    let raised = STEPS_UP.iter().filter(|&&needed| points >= needed).count() as i32;
    Cue { raised, ..HIT.into() }
}
