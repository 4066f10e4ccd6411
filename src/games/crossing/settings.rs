//! The crossing's options, and the settings that they give.

use super::rules::Puzzle;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::options::{OptionSpec, Options, Values};
use crate::engine::texts::{Phrase, Text};

pub static PRIESTS: OptionSpec = OptionSpec::number("priests", 1, 12, 3);
pub static DEVILS: OptionSpec = OptionSpec::number("devils", 0, 12, 3);
pub static SEATS: OptionSpec = OptionSpec::number("seats", 1, 6, 2);
/// 0 is no limit.
pub static TIME: OptionSpec = OptionSpec { name: "time", values: Values::Seconds(0, 3600), default: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub puzzle: Puzzle,
    /// In seconds.
    pub time_limit: Option<u32>,
}

impl Settings {
    pub fn read(options: &Options) -> Result<Self, Phrase> {
        let priests = options.get(&PRIESTS);
        let devils = options.given(&DEVILS).unwrap_or(DEVILS.default.min(priests));
        if devils > priests {
            return Err(Text::ErrorDevils.with([priests]));
        }
        let time_limit = Some(options.get(&TIME)).filter(|&seconds| seconds > 0);
        Ok(Self { puzzle: Puzzle::new(priests, devils, options.get(&SEATS)), time_limit })
    }

    pub fn options(&self) -> Options {
        Options::default()
            .with(&PRIESTS, self.puzzle.everyone.priests)
            .with(&DEVILS, self.puzzle.everyone.devils)
            .with(&SEATS, self.puzzle.seats)
            .with(&TIME, self.time_limit.unwrap_or(0))
    }

    pub fn step_limit(&self) -> Option<u32> {
        self.time_limit.map(|seconds| seconds * STEPS_PER_SECOND)
    }
}
