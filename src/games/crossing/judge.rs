//! The course's `Judge`. It looks at a state, and says whether the game is won, lost or still going on.

use super::crowd::Crowd;
use super::rules::{Puzzle, Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Won,
    /// Devils outnumber priests on this bank.
    Lost(Side),
}

pub fn judge(puzzle: Puzzle, state: State) -> Verdict {
    if is_overrun(puzzle.crowd_on(Side::Start, state)) {
        Verdict::Lost(Side::Start)
    } else if is_overrun(puzzle.crowd_on(Side::Goal, state)) {
        Verdict::Lost(Side::Goal)
    } else if state.on_start.size() == 0 {
        Verdict::Won
    } else {
        Verdict::Safe
    }
}

pub fn is_fatal(puzzle: Puzzle, state: State) -> bool {
    matches!(judge(puzzle, state), Verdict::Lost(_))
}

fn is_overrun(bank: Crowd) -> bool {
    bank.priests > 0 && bank.devils > bank.priests
}
