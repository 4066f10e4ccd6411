//! The crossing's options, and the settings that they give.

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
/// 0 is no limit.
pub static TIME: OptionSpec = OptionSpec { name: "time", values: Values::Seconds(0, 3600), default: 0 };
/// After `off`, the words are those of [`Band::ALL`].
pub static DEAL: OptionSpec = OptionSpec::words("deal", &["off", "easy", "medium", "hard"]);

/// The options that a deal decides.
static NUMBERS: [Opt; 5] = [&PRIESTS, &DEVILS, &SEATS, &PRIEST_ROWERS, &DEVIL_ROWERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub puzzle: Puzzle,
    /// In seconds.
    pub time_limit: Option<u32>,
    /// Where the puzzle came from, if it was dealt.
    pub deal: Option<Deal>,
}

/// A puzzle as the options give it.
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

    /// Rowers and the deal are left out while they have their defaults. Stored results and bests depend on that.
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

    /// All that is needed to open this very puzzle: its options and, for a deal, the seed.
    pub fn options_with_seed(&self) -> Options {
        match self.deal {
            Some(deal) => self.options().with(&SEED, deal.seed),
            None => self.options(),
        }
    }

    /// The same puzzle, given by its numbers.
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

/// Whom a puzzle is dealt to. Empty if it is nobody in particular.
pub fn student(options: &Options) -> &str {
    options.student.as_deref().unwrap_or_default()
}

fn read_puzzle(options: &Options) -> Result<Puzzle, Phrase> {
    // A default shrinks to fit. A number that was given must fit.
    let at_most = |most: u32, option: Opt, complaint: Phrase| match options.given(option) {
        Some(given) if given > most => Err(complaint.with([most])),
        _ => Ok(options.get(option).min(most)),
    };
    let priests = options.get(&PRIESTS);
    let devils = at_most(priests, &DEVILS, text::ERROR_DEVILS)?;
    let priest_rowers = at_most(priests, &PRIEST_ROWERS, text::ERROR_PRIEST_ROWERS)?;
    let devil_rowers = at_most(devils, &DEVIL_ROWERS, text::ERROR_DEVIL_ROWERS)?;
    Ok(Puzzle::new(priests, devils, options.get(&SEATS)).with_rowers(priest_rowers, devil_rowers))
}
