//! Short text forms of crowds and states.

use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::rules::{Puzzle, Side, State};

/// For example `3P 2D`. If not everyone can row, the numbers of rowers are added: `3P(1) 2D(0)`.
pub fn crowd_text(puzzle: Puzzle, crowd: Crowd) -> String {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = crowd;
    if puzzle.limits_rowers() {
        format!("{priests}P({priest_rowers}) {devils}D({devil_rowers})")
    } else {
        format!("{priests}P {devils}D")
    }
}

/// A state as one line of text: the left bank, the river with the boat `B` at one side, and the right bank.
pub fn picture(puzzle: Puzzle, state: State) -> String {
    let river = if state.boat == Side::Start { "~~~B" } else { "B~~~" };
    format!(
        "{} {river} {}",
        crowd_text(puzzle, puzzle.crowd_on(Side::Goal, state)),
        crowd_text(puzzle, state.on_start)
    )
}
