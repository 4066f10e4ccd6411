//! The whole state graph of a puzzle. Hints, Solve and the graph panel read it.

use super::crowd::Crowd;
use super::rules::{Puzzle, State};
use crate::engine::search::{Strategy, search};
use std::collections::BTreeMap;

/// A safe state that can be reached.
pub struct Node {
    pub state: State,
    pub from_start: u32,
    /// None if the puzzle is impossible.
    pub to_goal: Option<u32>,
    /// Each safe crossing, and the index of the node that it leads to.
    pub moves: Vec<(Crowd, usize)>,
    /// Each crossing that loses.
    pub fatal: Vec<Crowd>,
}

/// The state graph. The search does not stop at the goal.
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
    /// Each state's place among the nodes.
    places: BTreeMap<State, u32>,
}

impl Graph {
    pub fn search(puzzle: Puzzle) -> Self {
        let explore_from =
            |state| search(&puzzle, state, None, &mut |frontier| Strategy::BreadthFirst.pick(frontier));
        let mut graph = Self { nodes: Vec::new(), goal: None, places: BTreeMap::new() };
        let found = explore_from(puzzle.first_state());
        for (place, node) in (0..).zip(&found) {
            graph.places.insert(node.state, place);
        }
        graph.nodes = found.iter().map(|node| graph.node(puzzle, node.state, node.g)).collect();
        graph.goal = graph.find(State::GOAL);
        if graph.goal.is_some() {
            // Any crossing can be taken back, so a search from the goal measures the way to it.
            for node in explore_from(State::GOAL) {
                graph.nodes[graph.places[&node.state] as usize].to_goal = Some(node.g);
            }
        }
        graph
    }

    /// Every safe state has its place by now, so a crossing that leads to none is fatal.
    fn node(&self, puzzle: Puzzle, state: State, from_start: u32) -> Node {
        let mut node = Node { state, from_start, to_goal: None, moves: Vec::new(), fatal: Vec::new() };
        for (load, after) in puzzle.crossings(state) {
            match self.find(after) {
                Some(next) => node.moves.push((load, next)),
                None => node.fatal.push(load),
            }
        }
        node
    }

    pub fn find(&self, state: State) -> Option<usize> {
        self.places.get(&state).map(|&place| place as usize)
    }

    pub fn fewest_crossings(&self) -> Option<u32> {
        self.nodes[0].to_goal
    }

    /// The number of shortest solutions.
    pub fn solutions(&self) -> u128 {
        // In how many ways their beginnings reach each node.
        let mut ways = vec![0; self.nodes.len()];
        ways[0] = 1;
        for index in 0..self.nodes.len() {
            for (_, next) in self.best_moves(index) {
                ways[next] += ways[index];
            }
        }
        self.goal.map_or(0, |goal| ways[goal])
    }

    pub fn is_on_a_shortest_path(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        node.to_goal.is_some_and(|left| Some(node.from_start + left) == self.fewest_crossings())
    }

    pub fn is_a_shortest_move(&self, from: usize, to: usize) -> bool {
        self.is_on_a_shortest_path(from) && self.is_on_a_shortest_path(to)
    }

    /// The moves from a node that come one crossing nearer to the goal.
    pub fn best_moves(&self, index: usize) -> impl Iterator<Item = (Crowd, usize)> {
        let node = &self.nodes[index];
        node.moves.iter().copied().filter(move |&(_, next)| self.nodes[next].to_goal < node.to_goal)
    }

    /// One shortest solution: each load, and the node that it leads to.
    pub fn solution(&self) -> impl Iterator<Item = (Crowd, usize)> {
        std::iter::successors(self.best_moves(0).next(), |&(_, index)| self.best_moves(index).next())
    }
}
