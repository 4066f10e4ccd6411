//! The rules of the quiz: which answers are right, what they earn, and which puzzles make a fair test.

use super::snapshot::Node;
use crate::engine::search::{Strategy, search};
use crate::games::crossing::rules::{Puzzle, State};

/// Only the steps at which a wrong answer exists are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub marked: u32,
    pub right: u32,
}

impl Tally {
    pub fn count(&mut self, strategy: Strategy, frontier: &[Node], answer: usize) {
        let allowed = allowed(strategy, frontier);
        if allowed.len() < frontier.len() {
            self.marked += 1;
            self.right += u32::from(allowed.contains(&answer));
        }
    }

    /// From 0 to 100, rounded down.
    pub fn mark(self) -> u32 {
        (100 * self.right).checked_div(self.marked).unwrap_or(100)
    }

    pub fn stars(self) -> u8 {
        [50, 80, 100].into_iter().filter(|&least| self.mark() >= least).count() as u8
    }
}

/// The number that a strategy wants least of. The other two go by age alone.
pub fn cost(strategy: Strategy, node: &Node) -> Option<u32> {
    match strategy {
        Strategy::BreadthFirst | Strategy::DepthFirst => None,
        Strategy::Greedy => Some(node.h),
        Strategy::AStar => Some(node.g + node.h),
    }
}

/// The places in the frontier that `strategy` may take: its own pick, and all that tie with it.
pub fn allowed(strategy: Strategy, frontier: &[Node]) -> Vec<usize> {
    let pick = strategy.pick(frontier);
    match cost(strategy, &frontier[pick]) {
        None => vec![pick],
        least => (0..frontier.len()).filter(|&place| cost(strategy, &frontier[place]) == least).collect(),
    }
}

/// How a puzzle does as a quiz, along the strategy's own picks.
pub struct Fairness {
    pub marked_steps: u32,
    /// The mark that random presses on the frontier can expect.
    pub guessers_mark: u32,
}

pub fn fairness(puzzle: Puzzle, strategy: Strategy) -> Fairness {
    let (mut marked_steps, mut chances) = (0, 0);
    search(&puzzle, puzzle.first_state(), Some(State::GOAL), &mut |frontier| {
        let right = allowed(strategy, frontier).len() as u32;
        if right < frontier.len() as u32 {
            marked_steps += 1;
            chances += (100 * right).div_ceil(frontier.len() as u32);
        }
        strategy.pick(frontier)
    });
    Fairness { marked_steps, guessers_mark: chances.checked_div(marked_steps).unwrap_or(100) }
}
