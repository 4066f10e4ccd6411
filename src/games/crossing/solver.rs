//! The whole state graph of a puzzle. Hints, Solve and the graph panel read it.

use super::crowd::Crowd;
use super::judge::is_fatal;
use super::rules::{Puzzle, Side, State};
use super::search::{Problem, Search, Strategy};

/// A safe state that can be reached.
pub struct Node {
    pub state: State,
    pub from_start: u32,
    /// None if the puzzle is impossible.
    pub to_goal: Option<u32>,
}

/// The state graph. The search does not stop at the goal. Edges are not kept, since there can be 50,000 of them.
///
/// ```
/// use priests_and_ufos::games::crossing::{rules::Puzzle, solver::Graph};
///
/// let graph = Graph::search(Puzzle::CLASSIC);
/// assert_eq!((graph.fewest_crossings(), graph.solutions(), graph.nodes.len()), (Some(11), 4, 16));
/// ```
pub struct Graph {
    /// In the order found, so nearest first.
    pub nodes: Vec<Node>,
    pub goal: Option<usize>,
    puzzle: Puzzle,
    /// Each state's place among the nodes, by the index of the state.
    places: Vec<Option<usize>>,
}

impl Graph {
    pub fn search(puzzle: Puzzle) -> Self {
        let found =
            Search::new(puzzle, Strategy::BreadthFirst, puzzle.first_state(), None).finished().explored;
        let mut places = vec![None; puzzle.state_count()];
        for (place, node) in found.iter().enumerate() {
            places[puzzle.index(node.state)] = Some(place);
        }
        let mut nodes = Vec::new();
        for node in &found {
            // With the banks swapped, a way to the goal is a way back to the start. So one search measures both.
            let swapped =
                State { on_start: puzzle.crowd_on(Side::Goal, node.state), boat: node.state.boat.other() };
            let to_goal = places[puzzle.index(swapped)].map(|place| found[place].g);
            nodes.push(Node { state: node.state, from_start: node.g, to_goal });
        }
        Self { nodes, goal: places[puzzle.index(State::GOAL)], puzzle, places }
    }

    /// Each safe crossing from a node, and the place of the node that it leads to.
    pub fn moves(&self, place: usize) -> Vec<(Crowd, usize)> {
        let mut moves = Vec::new();
        for (load, after) in self.puzzle.neighbours(self.nodes[place].state) {
            moves.push((load, self.find(after).expect("the search has found every neighbour")));
        }
        moves
    }

    /// The loads that would lose from a node.
    pub fn fatal_loads(&self, place: usize) -> Vec<Crowd> {
        let crossings = self.puzzle.crossings(self.nodes[place].state).into_iter();
        crossings.filter(|&(_, after)| is_fatal(self.puzzle, after)).map(|(load, _)| load).collect()
    }

    /// None for a state that is fatal, or cannot be reached.
    pub fn find(&self, state: State) -> Option<usize> {
        self.places[self.puzzle.index(state)]
    }

    pub fn fewest_crossings(&self) -> Option<u32> {
        self.nodes[0].to_goal
    }

    /// The number of shortest solutions.
    pub fn solutions(&self) -> u128 {
        // In how many ways their beginnings reach each node.
        let mut ways = vec![0; self.nodes.len()];
        ways[0] = 1;
        for place in 0..self.nodes.len() {
            for (_, next) in self.best_moves(place) {
                ways[next] += ways[place];
            }
        }
        self.goal.map_or(0, |goal| ways[goal])
    }

    pub fn is_on_a_shortest_path(&self, place: usize) -> bool {
        let node = &self.nodes[place];
        node.to_goal.is_some_and(|left| Some(node.from_start + left) == self.fewest_crossings())
    }

    pub fn is_a_shortest_move(&self, from: usize, to: usize) -> bool {
        self.is_on_a_shortest_path(from) && self.is_on_a_shortest_path(to)
    }

    /// The moves from a node that come one crossing nearer to the goal.
    pub fn best_moves(&self, place: usize) -> impl Iterator<Item = (Crowd, usize)> {
        let to_goal = self.nodes[place].to_goal;
        self.moves(place).into_iter().filter(move |&(_, next)| self.nodes[next].to_goal < to_goal)
    }

    /// One shortest solution: each load, and the node that it leads to.
    pub fn solution(&self) -> impl Iterator<Item = (Crowd, usize)> {
        std::iter::successors(self.best_moves(0).next(), |&(_, place)| self.best_moves(place).next())
    }
}
