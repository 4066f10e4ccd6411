//! This game's options, and the settings that are read from them.

use super::deal::{Band, Deal};
use super::rules::Puzzle;
use super::text;
use crate::addons::options::{Opt, OptionSpec, Options, SEED, Values};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::graphics::language::Phrase;

pub static PRIESTS: OptionSpec = OptionSpec::number("priests", 1, 12, 3);
pub static DEVILS: OptionSpec = OptionSpec::number("devils", 0, 12, 3);
pub static SEATS: OptionSpec = OptionSpec::number("seats", 1, 6, 2);
pub static PRIEST_ROWERS: OptionSpec = OptionSpec::number("priest-rowers", 0, 12, OptionSpec::ALL);
pub static DEVIL_ROWERS: OptionSpec = OptionSpec::number("devil-rowers", 0, 12, OptionSpec::ALL);
/// The time limit in seconds. 0 means no limit.
pub static TIME: OptionSpec = OptionSpec { name: "time", values: Values::Seconds(0, 3600), default: 0 };
/// The words after `off` are in the same order as [`Band::ALL`].
pub static DEAL: OptionSpec = OptionSpec::words("deal", &["off", "easy", "medium", "hard"]);

/// The options that describe a puzzle by its numbers. They cannot be used together with `deal`.
static NUMBERS: [Opt; 5] = [&PRIESTS, &DEVILS, &SEATS, &PRIEST_ROWERS, &DEVIL_ROWERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub puzzle: Puzzle,
    /// The time limit in seconds, if there is one.
    pub time_limit: Option<u32>,
    /// The deal that made this puzzle. `None` if the puzzle was given by its numbers.
    pub deal: Option<Deal>,
}

/// The two ways in which the options can give a puzzle: by its numbers, or as a random deal.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Numbers(Puzzle),
    Deal(Deal),
}

impl Source {
    pub fn read(options: &Options) -> Result<Self, Phrase> {
        match options.get(&DEAL) {
            0 => Ok(Self::Numbers(read_puzzle(options)?)),
            _ if gives_numbers(options) => Err(text::ERROR_DEAL),
            word => Ok(Self::Deal(Deal { band: Band::ALL[word as usize - 1], seed: options.get(&SEED) })),
        }
    }

    /// The options that describe this puzzle. The numbers of rowers and the deal are left out when they have
    /// their default values, because the options must stay equal to those in stored results.
    pub fn options(self, time_limit: Option<u32>) -> Options {
        let mut options = Options::default();
        match self {
            Self::Deal(deal) => options.set(&DEAL, deal.band as u32 + 1),
            Self::Numbers(Puzzle { everyone, seats }) => {
                options.set(&PRIESTS, everyone.priests);
                options.set(&DEVILS, everyone.devils);
                options.set(&SEATS, seats);
                if everyone.other_priests() > 0 {
                    options.set(&PRIEST_ROWERS, everyone.priest_rowers);
                }
                if everyone.other_devils() > 0 {
                    options.set(&DEVIL_ROWERS, everyone.devil_rowers);
                }
            }
        }
        options.with(&TIME, time_limit.unwrap_or(0))
    }
}

impl Settings {
    pub const CLASSIC: Self = Self::of(Puzzle::CLASSIC);

    pub const fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, time_limit: None, deal: None }
    }

    pub fn dealt(deal: Deal, student: &str) -> Self {
        Self { deal: Some(deal), ..Self::of(deal.puzzle(student)) }
    }

    pub fn read(options: &Options) -> Result<Self, Phrase> {
        let settings = match Source::read(options)? {
            Source::Numbers(puzzle) => Self::of(puzzle),
            Source::Deal(deal) => Self::dealt(deal, student(options)),
        };
        Ok(Self { time_limit: time_limit(options), ..settings })
    }

    pub fn source(&self) -> Source {
        self.deal.map_or(Source::Numbers(self.puzzle), Source::Deal)
    }

    pub fn options(&self) -> Options {
        self.source().options(self.time_limit)
    }

    /// The options that open exactly this puzzle again. For a deal, they include the seed.
    pub fn options_with_seed(&self) -> Options {
        match self.deal {
            Some(deal) => self.options().with(&SEED, deal.seed),
            None => self.options(),
        }
    }

    /// The same puzzle, given by its numbers instead of by a deal.
    pub fn by_numbers(self) -> Self {
        Self { deal: None, ..self }
    }

    pub fn step_limit(&self) -> Option<u32> {
        self.time_limit.map(|seconds| seconds * STEPS_PER_SECOND)
    }
}

pub fn gives_numbers(options: &Options) -> bool {
    NUMBERS.iter().any(|&option| options.given(option).is_some())
}

pub fn time_limit(options: &Options) -> Option<u32> {
    Some(options.get(&TIME)).filter(|&seconds| seconds > 0)
}

/// The ID of the student that the puzzle is dealt to. Empty if there is no student.
pub fn student(options: &Options) -> &str {
    options.student.as_deref().unwrap_or_default()
}

fn read_puzzle(options: &Options) -> Result<Puzzle, Phrase> {
    // If a default value is too large, it is reduced. If the user gave a value that is too large, it is an
    // error.
    let at_most = |most: u32, option: Opt, error: Phrase| match options.given(option) {
        Some(given) if given > most => Err(error.with([most])),
        _ => Ok(options.get(option).min(most)),
    };
    let priests = options.get(&PRIESTS);
    let devils = at_most(priests, &DEVILS, text::ERROR_DEVILS)?;
    let priest_rowers = at_most(priests, &PRIEST_ROWERS, text::ERROR_PRIEST_ROWERS)?;
    let devil_rowers = at_most(devils, &DEVIL_ROWERS, text::ERROR_DEVIL_ROWERS)?;
    Ok(Puzzle::new(priests, devils, options.get(&SEATS)).with_rowers(priest_rowers, devil_rowers))
}
