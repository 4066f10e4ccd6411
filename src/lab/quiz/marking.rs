//! The rules of the quiz: which answers are right, and what mark they earn.

use crate::games::crossing::problem::Search;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many answers count toward the mark.
    pub marked: u32,
    pub right: u32,
}

impl Score {
    /// From 0 to 100, rounded down.
    pub fn mark(self) -> u32 {
        (100 * self.right).checked_div(self.marked).unwrap_or(100)
    }

    pub fn stars(self) -> u8 {
        [50, 80, 100].into_iter().filter(|&least| self.mark() >= least).count() as u8
    }
}

/// The indexes of the frontier's states that must not be expanded next. A state that ties with the best is not wrong.
pub fn wrong_answers(search: &Search) -> Vec<usize> {
    let (strategy, frontier) = (search.strategy, &search.frontier);
    let best = strategy.pick(frontier);
    let is_wrong = |&index: &usize| match strategy.cost(&frontier[best]) {
        None => index != best,
        least => strategy.cost(&frontier[index]) != least,
    };
    (0..frontier.len()).filter(is_wrong).collect()
}
