//! The sound effects of Priests and Devils.

use crate::sound::Instrument::{Bubble, Whoosh, WoodBlock};
use crate::sound::Sound;

/// A figure hops.
pub const STEP: Sound =
    &[WoodBlock(2).lasting(0.11).volume(0.35), Bubble(392.0).lasting(0.1).at(0.01).volume(0.15)];

/// One stroke of the oar.
pub const OAR: Sound = &[
    Whoosh(900.0, 350.0).lasting(0.5).volume(0.5),
    Bubble(340.0).lasting(0.08).at(0.03).volume(0.2),
    Bubble(620.0).lasting(0.08).at(0.17).volume(0.12),
    Bubble(850.0).lasting(0.08).at(0.3).volume(0.07),
];

/// The boat touches the bank.
pub const DOCK: Sound = &[
    WoodBlock(-5).lasting(0.25).volume(0.5),
    WoodBlock(-3).lasting(0.16).at(0.09).volume(0.2),
    Whoosh(600.0, 300.0).lasting(0.35).at(0.03).volume(0.25),
];
