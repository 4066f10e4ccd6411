//! Crowds and states in a few letters.

use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::rules::{Puzzle, Side, State};

/// Such as `3P 2D`, or `3P(1) 2D(0)` with the rowers.
pub fn heads(puzzle: Puzzle, crowd: Crowd) -> String {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = crowd;
    if puzzle.oars_matter() {
        format!("{priests}P({priest_rowers}) {devils}D({devil_rowers})")
    } else {
        format!("{priests}P {devils}D")
    }
}

/// The left bank, the boat at its side of the river, and the right bank.
pub fn picture(puzzle: Puzzle, state: State) -> String {
    let river = if state.boat == Side::Start { "~~~B" } else { "B~~~" };
    format!("{} {river} {}", heads(puzzle, puzzle.crowd_on(Side::Goal, state)), heads(puzzle, state.on_start))
}
