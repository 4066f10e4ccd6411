//! A short ladder of good puzzles, each with a new idea in it.

use super::rules::Puzzle;
use crate::engine::texts::Text;

pub struct Rung {
    pub name: Text,
    pub puzzle: Puzzle,
    /// The limit in seconds; 0 is none.
    pub time: u32,
}

pub const LADDER: [Rung; 6] = [
    Rung { name: Text::RungClassic, puzzle: Puzzle::CLASSIC, time: 0 },
    Rung { name: Text::RungMinute, puzzle: Puzzle::CLASSIC, time: 60 },
    Rung { name: Text::RungFour, puzzle: Puzzle::new(4, 4, 3), time: 0 },
    Rung { name: Text::RungFive, puzzle: Puzzle::new(5, 5, 3), time: 0 },
    Rung { name: Text::RungNarrow, puzzle: Puzzle::new(5, 4, 2), time: 0 },
    Rung { name: Text::RungCrowd, puzzle: Puzzle::new(12, 12, 4), time: 0 },
];
