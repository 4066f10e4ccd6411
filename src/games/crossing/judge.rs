//! The course's `Judge`: state in, verdict out.

use super::rules::{Puzzle, Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Won,
    /// Devils outnumber priests on this bank.
    Lost(Side),
}

pub fn judge(puzzle: Puzzle, state: State) -> Verdict {
    let is_overrun = |&side: &Side| {
        let crowd = puzzle.crowd_on(side, state);
        crowd.priests > 0 && crowd.devils > crowd.priests
    };
    match [Side::Start, Side::Goal].into_iter().find(is_overrun) {
        Some(side) => Verdict::Lost(side),
        None if state.on_start.size() == 0 => Verdict::Won,
        None => Verdict::Safe,
    }
}
