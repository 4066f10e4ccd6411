//! The puzzle as a search problem, over the very rules that the game plays by.

use super::crowd::Crowd;
use super::judge::{Verdict, judge};
use super::rules::{Puzzle, Side, State};
use crate::engine::search::{Problem, Strategy, search};

impl Problem for Puzzle {
    type State = State;
    type Move = Crowd;

    /// The crossings that do not lose.
    fn neighbours(&self, state: State) -> Vec<(Crowd, State)> {
        self.crossings(state).filter(|&(_, after)| !matches!(judge(*self, after), Verdict::Lost(_))).collect()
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

/// None if the puzzle is impossible. This is quicker than making the whole graph.
pub fn fewest_crossings(puzzle: Puzzle) -> Option<u32> {
    let pick = &mut |frontier: &[_]| Strategy::AStar.pick(frontier);
    let explored = search(&puzzle, puzzle.first_state(), Some(State::GOAL), pick);
    explored.last().filter(|node| node.state == State::GOAL).map(|node| node.g)
}
