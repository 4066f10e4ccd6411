//! The course's `DiskData`: what a disk looks like, how it is thrown, and what it is worth.

use crate::engine::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskColour {
    Blue,
    Green,
    Red,
    White,
}

/// The numbers from which a disk's points are calculated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// `base` depends on the colour. `across` and `up` are the speeds of the throw.
    Rounds { base: u32, across: u32, up: u32 },
    /// `factor` says how fast the disk is thrown.
    Timed { factor: f32, size: u32 },
    /// The swarm keeps no score.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disk {
    pub colour: DiskColour,
    pub width: f32,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub disk: Disk,
    pub from: Vec3,
    pub velocity: Vec3,
}

impl Worth {
    /// The points for hitting the disk. "floor" means to round down to a whole number.
    ///
    /// - `Rounds`: base × floor((across + up) / 2).
    /// - `Timed`: floor(5 × factor / size).
    /// - `Nothing`: 0.
    pub fn points(self) -> u32 {
        match self {
            Self::Rounds { base, across, up } => base * ((across + up) / 2),
            Self::Timed { factor, size } => (5.0 * factor / size as f32) as u32,
            Self::Nothing => 0,
        }
    }
}
