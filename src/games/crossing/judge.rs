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

/// Who is where, when the boat is at a bank.
#[derive(Clone, Copy, Debug)]
pub struct HeadCount {
    /// The figures who stand on the start bank. Passengers are not included.
    pub start_bank: Crowd,
    pub goal_bank: Crowd,
    pub passengers: Crowd,
    /// The bank where the boat is.
    pub boat: Side,
}

impl HeadCount {
    /// The figures of `state`, of whom `passengers` sit in the boat.
    pub fn new(puzzle: Puzzle, state: State, passengers: Crowd) -> Self {
        let standing_on = |side: Side| {
            let crowd = puzzle.crowd_on(side, state);
            if side == state.boat { crowd - passengers } else { crowd }
        };
        let (start_bank, goal_bank) = (standing_on(Side::Start), standing_on(Side::Goal));
        Self { start_bank, goal_bank, passengers, boat: state.boat }
    }

    /// Passengers count with the bank where the boat is. The boat is not judged by itself.
    ///
    /// - `Lost(side)`: that bank has at least one priest, and more devils than priests.
    /// - `Won`: the game is not lost, and everyone counts with the goal bank.
    /// - `Safe`: the game goes on.
    pub fn verdict(self) -> Verdict {
        let (start, goal) = match self.boat {
            Side::Start => (self.start_bank + self.passengers, self.goal_bank),
            Side::Goal => (self.start_bank, self.goal_bank + self.passengers),
        };
        let is_lost = |bank: Crowd| bank.priests > 0 && bank.devils > bank.priests;
        if is_lost(start) {
            Verdict::Lost(Side::Start)
        } else if is_lost(goal) {
            Verdict::Lost(Side::Goal)
        } else if start.size() == 0 {
            Verdict::Won
        } else {
            Verdict::Safe
        }
    }
}

/// The verdict on a state in which nobody sits in the boat. The solver and the hints use this.
pub fn judge(puzzle: Puzzle, state: State) -> Verdict {
    HeadCount::new(puzzle, state, Crowd::default()).verdict()
}

pub fn is_fatal(puzzle: Puzzle, state: State) -> bool {
    matches!(judge(puzzle, state), Verdict::Lost(_))
}
