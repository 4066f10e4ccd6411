//! Which puzzles make a fair quiz.

use super::marking::allowed;
use super::text;
use crate::games::crossing::deal::Deal;
use crate::games::crossing::problem::new_search;
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::language::Phrase;

/// For a quiz that names no puzzle, where the classic will not do: under A*, most of its choices are ties.
const BRANCHING_PUZZLE: Puzzle = Puzzle::new(4, 3, 3);
/// A puzzle is no test if guessing earns this much.
const GUESSING_LIMIT: u32 = 50;
/// The most marked steps that a dealt quiz may have.
const LONGEST_DEAL: u32 = 60;
/// No puzzle in which guessing has earned less after that many steps goes on to reach the limit.
const PLAINLY_FAIR: u32 = 20;

/// How a puzzle does as a quiz, along the strategy's own picks.
struct Fairness {
    marked_steps: u32,
    /// The mark that random presses on the frontier can expect.
    guessers_mark: u32,
}

fn fairness(puzzle: Puzzle, strategy: Strategy) -> Fairness {
    let (mut marked_steps, mut chances) = (0, 0);
    let mut search = new_search(puzzle, strategy);
    while !search.is_over() {
        let (right, all) = (allowed(&search), search.frontier.len());
        if right.len() < all {
            marked_steps += 1;
            chances += (100 * right.len()).div_ceil(all) as u32;
        }
        // Options are checked often, so a long quiz is not followed to its end once it is plainly fair.
        if marked_steps > LONGEST_DEAL && chances / marked_steps < PLAINLY_FAIR {
            break;
        }
        search.expand(right[0]);
    }
    Fairness { marked_steps, guessers_mark: chances.checked_div(marked_steps).unwrap_or(100) }
}

/// `is_named` is false if `puzzle` is only the default.
pub fn quiz_puzzle(puzzle: Puzzle, strategy: Strategy, is_named: bool) -> Result<Puzzle, Phrase> {
    match fairness(puzzle, strategy).guessers_mark {
        ..GUESSING_LIMIT => Ok(puzzle),
        mark if is_named => Err(text::ERROR_QUIZ_THIN.with([mark])),
        _ => Ok(BRANCHING_PUZZLE),
    }
}

/// Deals again and again, until the puzzle makes a quiz of a fair length in which guessing does badly.
/// Stored results depend on every number here.
pub fn deal_quiz(mut deal: Deal, strategy: Strategy, student: &str) -> Puzzle {
    /// Far from 1, so that neighbouring seeds do not run into each other's deals.
    const STRIDE: u32 = 0x9e37_79b9;
    let most_steps = [30, 45, LONGEST_DEAL][deal.band as usize];
    loop {
        let puzzle = deal.puzzle(student);
        let fairness = fairness(puzzle, strategy);
        if (5..=most_steps).contains(&fairness.marked_steps) && fairness.guessers_mark <= 46 {
            return puzzle;
        }
        deal.seed = deal.seed.wrapping_add(STRIDE);
    }
}
