//! The rules of the quiz: which answers are right, and what they earn.

use crate::games::crossing::problem::Search;

/// Only the steps at which a wrong answer exists are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub marked: u32,
    pub right: u32,
}

impl Tally {
    pub fn count(&mut self, search: &Search, answer: usize) {
        let allowed = allowed(search);
        if allowed.len() < search.frontier.len() {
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

/// The places in the frontier that the search may take next: its own pick first, then all that tie with it.
pub fn allowed(search: &Search) -> Vec<usize> {
    let (strategy, frontier) = (search.strategy, &search.frontier);
    let pick = strategy.pick(frontier);
    match strategy.cost(&frontier[pick]) {
        None => vec![pick],
        least => (0..frontier.len()).filter(|&place| strategy.cost(&frontier[place]) == least).collect(),
    }
}
