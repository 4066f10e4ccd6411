//! What a search knows after some number of steps. It is found by running the one search function.

use crate::engine::scene::Stats;
use crate::engine::search::{self, Strategy, search};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::{Verdict, judge};
use crate::games::crossing::rules::{Puzzle, State};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub type Node = search::Node<State, Crowd>;

pub struct Snapshot {
    pub puzzle: Puzzle,
    pub strategy: Strategy,
    /// In the order of their expansion. The last is the state in hand.
    pub explored: Vec<Node>,
    /// Oldest first.
    pub frontier: Vec<Node>,
    /// Of the whole search, and not only of the steps so far.
    pub total: Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub expanded: usize,
    pub largest_frontier: usize,
    /// The length of the path that it finds.
    pub crossings: Option<u32>,
}

/// What an expansion does with one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    Seen,
    Fatal,
}

impl Snapshot {
    /// `choices` are the first places to take from the frontier. After them, `strategy` chooses.
    pub fn new(puzzle: Puzzle, strategy: Strategy, choices: &[usize], steps: usize) -> Self {
        let (mut frontier, mut largest_frontier, mut step) = (Vec::new(), 0, 0);
        let mut explored = search(&puzzle, puzzle.first_state(), Some(State::GOAL), &mut |waiting| {
            let place = choices.get(step).copied().unwrap_or_else(|| strategy.pick(waiting));
            if step == steps {
                frontier = waiting.to_vec();
            } else if step + 1 == steps {
                // This is what remains, if the search ends here.
                frontier = waiting.to_vec();
                frontier.remove(place);
            }
            largest_frontier = largest_frontier.max(waiting.len());
            step += 1;
            place
        });
        let crossings = explored.last().filter(|node| node.state == State::GOAL).map(|node| node.g);
        let total = Total { expanded: explored.len(), largest_frontier, crossings };
        explored.truncate(steps);
        Self { puzzle, strategy, explored, frontier, total }
    }

    pub fn step(&self) -> usize {
        self.explored.len()
    }

    pub fn in_hand(&self) -> Option<Node> {
        self.explored.last().copied()
    }

    pub fn is_over(&self) -> bool {
        self.step() == self.total.expanded
    }

    pub fn has_found_goal(&self) -> bool {
        self.is_over() && self.total.crossings.is_some()
    }

    /// From the start to the state in hand.
    pub fn path(&self) -> Vec<Node> {
        let parent = |node: &Node| Some(self.explored[node.parent?.0]);
        let mut path: Vec<Node> = std::iter::successors(self.in_hand(), parent).collect();
        path.reverse();
        path
    }

    /// Each load that could leave the state in hand, in the order in which the search tried them.
    pub fn neighbours(&self) -> Vec<(Crowd, State, Fate)> {
        let Some(node) = self.in_hand().filter(|_| !self.has_found_goal()) else { return Vec::new() };
        let fate = |load, state| {
            if matches!(judge(self.puzzle, state), Verdict::Lost(_)) {
                Fate::Fatal
            } else if self.frontier.iter().any(|waiting| waiting.parent == Some((self.step() - 1, load))) {
                Fate::Added
            } else {
                Fate::Seen
            }
        };
        self.puzzle.crossings(node.state).map(|(load, state)| (load, state, fate(load, state))).collect()
    }

    /// For the `state` message.
    pub fn stats(&self) -> Stats {
        vec![("expanded", Some(self.step() as u32)), ("frontier", Some(self.frontier.len() as u32))]
    }

    /// The places of the frontier, in an order that tells nothing. Sorted by state, the least h would come first.
    pub fn shuffled_places(&self) -> Vec<usize> {
        let seed =
            self.step() + 1000 * self.total.expanded + 1_000_000 * self.puzzle.everyone.size() as usize;
        let mut places: Vec<usize> = (0..self.frontier.len()).collect();
        places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
        places
    }

    /// The first few of the frontier, in the order in which they would leave it.
    pub fn next_in_line(&self, most: usize) -> Vec<Node> {
        let mut waiting = self.frontier.clone();
        (0..most.min(waiting.len())).map(|_| waiting.remove(self.strategy.pick(&waiting))).collect()
    }
}
