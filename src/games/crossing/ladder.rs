//! A short ladder of good puzzles, each with a new idea in it.

use super::rules::Puzzle;
use super::settings::Settings;
use crate::engine::texts::Text;

pub struct Rung {
    pub name: Text,
    pub settings: Settings,
}

pub const LADDER: [Rung; 6] = [
    rung(Text::RungClassic, Puzzle::CLASSIC, None),
    rung(Text::RungMinute, Puzzle::CLASSIC, Some(60)),
    rung(Text::RungFour, Puzzle::new(4, 4, 3), None),
    rung(Text::RungFive, Puzzle::new(5, 5, 3), None),
    rung(Text::RungNarrow, Puzzle::new(5, 4, 2), None),
    rung(Text::RungCrowd, Puzzle::new(12, 12, 4), None),
];

const fn rung(name: Text, puzzle: Puzzle, time_limit: Option<u32>) -> Rung {
    Rung { name, settings: Settings { puzzle, time_limit } }
}

pub fn rung_after(settings: Settings) -> Option<&'static Rung> {
    LADDER.get(LADDER.iter().position(|rung| rung.settings == settings)? + 1)
}
