//! Reads the options into a [`Plan`]: which puzzle to use, and which scene to open with it (the river, the
//! search lab or the quiz).

use super::search::Strategy;
use super::settings::{DEAL, DEVIL_ROWERS, DEVILS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, Source, TIME};
use super::{settings, text};
use crate::addons::options::{GameOptions, Opt, OptionSpec, Options, TRY};
use crate::graphics::language::Phrase;
use crate::lab::quiz::exam::Exam;
use crate::lab::quiz::puzzles::{deal_quiz, quiz_puzzle};

/// The words after `off` are in the same order as [`Strategy::ALL`].
pub static SEARCH: OptionSpec = OptionSpec::words("search", &["off", "bfs", "dfs", "greedy", "astar"]);
pub static QUIZ: OptionSpec = OptionSpec::switch("quiz", false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    River,
    Lab(Strategy),
    Quiz(Strategy),
}

/// What the options ask for. Options are read often, and dealing a random puzzle is slow because it runs many
/// searches. So the puzzle is not dealt until [`Plan::settings`] is called.
pub struct Plan {
    pub mode: Mode,
    pub source: Source,
    time_limit: Option<u32>,
    student: String,
    /// The number that a quiz's questions are drawn from. Links and the oldest replay codes have none.
    try_number: Option<u32>,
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

    /// Adds this mode to a puzzle's `options`. The river mode adds nothing, because its options must stay
    /// equal to the options in results that are already stored.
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
        let try_number = options.given(&TRY).filter(|_| matches!(mode, Mode::Quiz(_)));
        Ok(Self { mode, source, time_limit, student: settings::student(options).into(), try_number })
    }

    pub fn options(&self) -> Options {
        let options = self.mode.write(self.source.options(self.time_limit));
        match self.try_number {
            Some(number) => options.with(&TRY, number),
            None => options,
        }
    }

    pub fn exam(&self, strategy: Strategy) -> Exam {
        match self.try_number {
            Some(number) => Exam::new(self.source, strategy, number),
            None => Exam::of_whole_search(self.settings().puzzle, strategy),
        }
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

    /// A dealt puzzle shares its best with the same puzzle given by numbers. All tries of a quiz share one best,
    /// and their questions do not depend on the seed or the student.
    fn best_options(&self, options: &Options) -> Options {
        match Plan::read(options) {
            Ok(plan) if plan.try_number.is_some() => plan.options().without(&TRY),
            Ok(plan) => plan.mode.write(plan.settings().by_numbers().options()),
            Err(_) => Options::default(),
        }
    }

    fn is_endless(&self, options: &Options) -> bool {
        matches!(Mode::read(options), Ok(Mode::Lab(_)))
    }
}
