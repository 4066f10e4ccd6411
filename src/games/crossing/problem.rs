//! The puzzle as a search problem, over the very rules that the game plays by.

use super::crowd::Crowd;
use super::judge::is_fatal;
use super::rules::{Puzzle, Side, State};
use super::search;
use super::search::{Problem, Strategy};

pub type Search = search::Search<Puzzle>;
pub type Node = search::Node<State, Crowd>;

impl Problem for Puzzle {
    type State = State;
    type Move = Crowd;

    fn state_count(&self) -> usize {
        self.index(State { on_start: self.everyone, boat: Side::Goal }) + 1
    }

    /// A number whose digits are the counts of the four groups on the start bank, and the boat's side.
    fn index(&self, State { on_start, boat }: State) -> usize {
        let mut index = on_start.priest_rowers;
        index = index * (self.everyone.other_priests() + 1) + on_start.other_priests();
        index = index * (self.everyone.devil_rowers + 1) + on_start.devil_rowers;
        index = index * (self.everyone.other_devils() + 1) + on_start.other_devils();
        2 * index as usize + boat as usize
    }

    /// The crossings that do not lose.
    fn neighbours(&self, state: State) -> Vec<(Crowd, State)> {
        let mut crossings = self.crossings(state);
        crossings.retain(|&(_, after)| !is_fatal(*self, after));
        crossings
    }

    /// The crossings that would remain if devils were harmless and everyone rowed.
    fn estimate(&self, state: State) -> u32 {
        // Each round trip gains a boatload less its rower, and the last trip takes a full boat.
        let gain = (self.seats - 1).max(1);
        let from_start = |waiting: u32| 2 * waiting.saturating_sub(self.seats).div_ceil(gain) + 1;
        match (state.on_start.size(), state.boat) {
            (0, _) => 0,
            (waiting, Side::Start) => from_start(waiting),
            (waiting, Side::Goal) => 1 + from_start(waiting + 1),
        }
    }
}

/// A search for the goal that has yet to take its first step.
pub fn new_search(puzzle: Puzzle, strategy: Strategy) -> Search {
    Search::new(puzzle, strategy, puzzle.first_state(), Some(State::GOAL))
}

/// None if the puzzle is impossible. This is quicker than making the whole graph.
pub fn fewest_crossings(puzzle: Puzzle) -> Option<u32> {
    new_search(puzzle, Strategy::AStar).finished().moves_to_goal()
}
