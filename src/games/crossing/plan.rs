//! All that the options ask for: a puzzle, and whether to row it, to watch a search of it, or to be quizzed.

use super::search::Strategy;
use super::settings::{DEAL, DEVIL_ROWERS, DEVILS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, Source, TIME};
use super::{settings, text};
use crate::addons::options::{GameOptions, Opt, OptionSpec, Options};
use crate::graphics::language::Phrase;
use crate::lab::fairness::{deal_quiz, quiz_puzzle};

/// After `off`, the words are those of [`Strategy::ALL`].
pub static SEARCH: OptionSpec = OptionSpec::words("search", &["off", "bfs", "dfs", "greedy", "astar"]);
pub static QUIZ: OptionSpec = OptionSpec::switch("quiz", false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    River,
    Lab(Strategy),
    Quiz(Strategy),
}

/// Options are read often, and a deal takes many searches. So nothing is dealt until [`Plan::settings`].
pub struct Plan {
    pub mode: Mode,
    pub source: Source,
    time_limit: Option<u32>,
    student: String,
}

impl Mode {
    fn read(options: &Options) -> Result<Self, Phrase> {
        let strategy = options.get(&SEARCH).checked_sub(1).map(|word| Strategy::ALL[word as usize]);
        match (strategy, options.is(&QUIZ, "on")) {
            (None, false) => Ok(Self::River),
            (None, true) => Err(text::ERROR_QUIZ_ALONE),
            (Some(strategy), false) => Ok(Self::Lab(strategy)),
            (Some(strategy), true) => Ok(Self::Quiz(strategy)),
        }
    }

    /// Adds this mode to a puzzle's `options`. The river adds nothing, since stored results have nothing for it.
    pub fn write(self, options: Options) -> Options {
        match self {
            Self::River => options,
            Self::Lab(strategy) => options.with(&SEARCH, strategy as u32 + 1),
            Self::Quiz(strategy) => options.with(&SEARCH, strategy as u32 + 1).with_word(&QUIZ, "on"),
        }
    }
}

impl Plan {
    pub fn read(options: &Options) -> Result<Self, Phrase> {
        let (mut source, mode) = (Source::read(options)?, Mode::read(options)?);
        let time_limit = settings::time_limit(options);
        if mode != Mode::River && time_limit.is_some() {
            return Err(text::ERROR_SEARCH_TIME);
        }
        if let (Mode::Quiz(strategy), Source::Numbers(puzzle)) = (mode, source) {
            source = Source::Numbers(quiz_puzzle(puzzle, strategy, settings::gives_numbers(options))?);
        }
        Ok(Self { mode, source, time_limit, student: settings::student(options).into() })
    }

    pub fn options(&self) -> Options {
        self.mode.write(self.source.options(self.time_limit))
    }

    pub fn settings(&self) -> Settings {
        let (puzzle, deal) = match (self.source, self.mode) {
            (Source::Numbers(puzzle), _) => (puzzle, None),
            (Source::Deal(deal), Mode::Quiz(strategy)) => {
                (deal_quiz(deal, strategy, &self.student), Some(deal))
            }
            (Source::Deal(deal), _) => (deal.puzzle(&self.student), Some(deal)),
        };
        Settings { puzzle, deal, time_limit: self.time_limit }
    }
}

pub struct CrossingOptions;

impl GameOptions for CrossingOptions {
    fn list(&self) -> &'static [Opt] {
        static LIST: [Opt; 9] =
            [&PRIESTS, &DEVILS, &SEATS, &TIME, &PRIEST_ROWERS, &DEVIL_ROWERS, &DEAL, &SEARCH, &QUIZ];
        &LIST
    }

    fn rules(&self, options: &Options) -> Result<Options, Phrase> {
        Ok(Plan::read(options)?.options())
    }

    /// A dealt puzzle shares its best with the same puzzle given by numbers.
    fn best_options(&self, options: &Options) -> Options {
        Plan::read(options)
            .map(|plan| plan.mode.write(plan.settings().by_numbers().options()))
            .unwrap_or_default()
    }

    fn is_endless(&self, options: &Options) -> bool {
        matches!(Mode::read(options), Ok(Mode::Lab(_)))
    }
}
