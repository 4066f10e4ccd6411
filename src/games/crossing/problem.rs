//! The puzzle as a search problem. The search uses the same rules as the game.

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

    /// Packs a state into one number. Its digits are the sizes of the four groups on the start bank, and then
    /// the side that the boat is on.
    fn index(&self, State { on_start, boat }: State) -> usize {
        let mut index = on_start.priest_rowers;
        index = index * (self.everyone.other_priests() + 1) + on_start.other_priests();
        index = index * (self.everyone.devil_rowers + 1) + on_start.devil_rowers;
        index = index * (self.everyone.other_devils() + 1) + on_start.other_devils();
        2 * index as usize + boat as usize
    }

    /// The crossings from `state` that do not lose the game.
    fn neighbours(&self, state: State) -> Vec<(Crowd, State)> {
        let mut crossings = self.crossings(state);
        crossings.retain(|&(_, after)| !is_fatal(*self, after));
        crossings
    }

    /// The heuristic: the number of crossings still needed if devils were harmless and everyone could row.
    fn estimate(&self, state: State) -> u32 {
        // A round trip moves one figure fewer than the boat has seats, because someone must row back. The
        // last trip can take a full boat.
        let gain = (self.seats - 1).max(1);
        let from_start = |waiting: u32| 2 * waiting.saturating_sub(self.seats).div_ceil(gain) + 1;
        match (state.on_start.size(), state.boat) {
            (0, _) => 0,
            (waiting, Side::Start) => from_start(waiting),
            (waiting, Side::Goal) => 1 + from_start(waiting + 1),
        }
    }
}

/// Creates a search from the first state to the goal. The search has not taken any step yet.
pub fn new_search(puzzle: Puzzle, strategy: Strategy) -> Search {
    Search::new(puzzle, strategy, puzzle.first_state(), Some(State::GOAL))
}

/// The length of a shortest solution, or `None` if there is no solution. This is faster than building the
/// whole state graph.
pub fn fewest_crossings(puzzle: Puzzle) -> Option<u32> {
    new_search(puzzle, Strategy::AStar).finished().moves_to_goal()
}
