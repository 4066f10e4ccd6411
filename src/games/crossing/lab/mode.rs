//! The options that choose between the river, the lab and the quiz, and the puzzle that a quiz gets.

use super::marking::fairness;
use crate::engine::options::{OptionSpec, Options};
use crate::engine::search::Strategy;
use crate::engine::texts::{Phrase, Text};
use crate::games::crossing::deal::Deal;
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::settings::{NUMBERS, Settings, student};

/// After `off`, the words are those of [`Strategy::ALL`].
pub static SEARCH: OptionSpec = OptionSpec::words("search", &["off", "bfs", "dfs", "greedy", "astar"]);
pub static QUIZ: OptionSpec = OptionSpec::switch("quiz", false);

/// For a quiz that names no puzzle, where the classic will not do: under A*, most of its choices are ties.
const BRANCHING_PUZZLE: Puzzle = Puzzle::new(4, 3, 3);
/// A puzzle is no test if guessing earns this much.
const GUESSING_LIMIT: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    River,
    Lab(Strategy),
    Quiz(Strategy),
}

pub fn strategy(options: &Options) -> Option<Strategy> {
    options.get(&SEARCH).checked_sub(1).map(|index| Strategy::ALL[index as usize])
}

impl Mode {
    pub fn read(options: &Options) -> Result<(Settings, Self), Phrase> {
        let settings = Settings::read(options)?;
        match (strategy(options), options.is(&QUIZ, "on")) {
            (None, false) => Ok((settings, Self::River)),
            (None, true) => Err(Text::ErrorQuizAlone.into()),
            _ if settings.time_limit.is_some() => Err(Text::ErrorSearchTime.into()),
            (Some(strategy), false) => Ok((settings, Self::Lab(strategy))),
            (Some(strategy), true) => {
                let puzzle = quiz_puzzle(settings, strategy, options)?;
                Ok((Settings { puzzle, ..settings }, Self::Quiz(strategy)))
            }
        }
    }

    /// `options`, changed to give this mode. The river's are left out, since stored results lack them.
    pub fn write(self, options: Options) -> Options {
        let options = options.without(&SEARCH).without(&QUIZ);
        match self {
            Self::River => options,
            Self::Lab(strategy) => options.with(&SEARCH, strategy as u32 + 1),
            Self::Quiz(strategy) => options.with(&SEARCH, strategy as u32 + 1).with_word(&QUIZ, "on"),
        }
    }
}

fn quiz_puzzle(settings: Settings, strategy: Strategy, options: &Options) -> Result<Puzzle, Phrase> {
    if let Some(deal) = settings.deal {
        return Ok(deal_quiz(deal, strategy, student(options)));
    }
    let is_named = NUMBERS.iter().any(|&option| options.given(option).is_some());
    match fairness(settings.puzzle, strategy).guessers_mark {
        ..GUESSING_LIMIT => Ok(settings.puzzle),
        mark if is_named => Err(Text::ErrorQuizThin.with([mark])),
        _ => Ok(BRANCHING_PUZZLE),
    }
}

/// Deals again and again, until the puzzle makes a quiz of a fair length in which guessing does badly.
/// Stored results depend on every number here.
fn deal_quiz(mut deal: Deal, strategy: Strategy, student: &str) -> Puzzle {
    /// Far from 1, so that neighbouring seeds do not run into each other's deals.
    const STRIDE: u32 = 0x9e37_79b9;
    let most_steps = [30, 45, 60][deal.band as usize];
    loop {
        let puzzle = deal.puzzle(student);
        let fairness = fairness(puzzle, strategy);
        if (5..=most_steps).contains(&fairness.marked_steps) && fairness.guessers_mark <= 46 {
            return puzzle;
        }
        deal.seed = deal.seed.wrapping_add(STRIDE);
    }
}
