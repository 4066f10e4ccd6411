//! Which puzzles a quiz can use. Links and replay codes depend on every number in this file.

use super::exam::{LEAST_WRONG_CHOICES, QUESTIONS};
use super::marking::wrong_answers;
use crate::games::crossing::deal::Deal;
use crate::games::crossing::problem::new_search;
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::language::Phrase;
use crate::lab::text;

/// A link that names no puzzle gets this one if the classic is not suitable.
const SECOND_CHOICE: Puzzle = Puzzle::new(4, 3, 3);
/// A small puzzle is refused if random choices from its frontier would earn this mark.
const GUESSING_LIMIT: usize = 50;

/// One step of a search: the number of states in its frontier, and how many of them are wrong answers.
#[derive(Clone, Copy)]
struct Step {
    states: usize,
    wrong: usize,
}

/// Runs the search only as far as the caller reads.
fn steps(puzzle: Puzzle, strategy: Strategy) -> impl Iterator<Item = Step> {
    let mut search = new_search(puzzle, strategy);
    std::iter::from_fn(move || {
        if search.is_over() {
            return None;
        }
        let step = Step { states: search.frontier.len(), wrong: wrong_answers(&search).len() };
        search.step();
        Some(step)
    })
}

/// The mark that random choices can expect, over the steps that have a wrong answer.
fn guessing_mark(steps: impl Iterator<Item = Step>) -> usize {
    let chance = |step: Step| (100 * (step.states - step.wrong)).div_ceil(step.states);
    let chances: Vec<usize> = steps.filter(|step| step.wrong > 0).map(chance).collect();
    chances.iter().sum::<usize>().checked_div(chances.len()).unwrap_or(100)
}

/// The puzzle for a quiz that is not dealt, or the reason why there is none.
/// `is_named` is false if `puzzle` is only the default.
///
/// The search of an accepted puzzle has at least one step that makes a question. `Exam` relies on that.
pub fn quiz_puzzle(puzzle: Puzzle, strategy: Strategy, is_named: bool) -> Result<Puzzle, Phrase> {
    // A large puzzle passes the first test early in its search, so it opens quickly.
    let questions = steps(puzzle, strategy).filter(|step| step.wrong >= LEAST_WRONG_CHOICES);
    let is_large = questions.take(QUESTIONS as usize).count() == QUESTIONS as usize;
    if is_large || guessing_mark(steps(puzzle, strategy)) < GUESSING_LIMIT {
        return Ok(puzzle);
    }
    if !is_named {
        return Ok(SECOND_CHOICE);
    }
    let without_ties = steps(puzzle, strategy).map(|step| Step { wrong: step.states - 1, ..step });
    Err(if guessing_mark(without_ties) < GUESSING_LIMIT {
        text::ERROR_QUIZ_TIES
    } else {
        text::ERROR_QUIZ_SMALL
    })
}

/// The puzzle of a dealt quiz whose code has no `try`. It deals until a puzzle is the right length and hard to guess.
pub fn deal_quiz(mut deal: Deal, strategy: Strategy, student: &str) -> Puzzle {
    /// This is large, so that two seeds that are close together do not end at the same deal.
    const SEED_STEP: u32 = 0x9e37_79b9;
    let most_steps = [30, 45, 60][deal.band as usize];
    loop {
        let puzzle = deal.puzzle(student);
        let marked: Vec<Step> = steps(puzzle, strategy).filter(|step| step.wrong > 0).collect();
        if (5..=most_steps).contains(&marked.len()) && guessing_mark(marked.into_iter()) <= 46 {
            return puzzle;
        }
        deal.seed = deal.seed.wrapping_add(SEED_STEP);
    }
}
