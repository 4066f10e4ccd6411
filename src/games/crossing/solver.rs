//! Breadth-first search over the very rules that the game plays by.

use super::judge::{Verdict, judge};
use super::rules::{Crowd, Puzzle, State};
use std::collections::VecDeque;

/// A safe state that can be reached.
pub struct Node {
    pub state: State,
    pub from_start: u32,
    /// None if the puzzle is impossible.
    pub to_goal: Option<u32>,
    /// How many shortest paths lead here from the start.
    pub ways: u64,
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
}

impl Node {
    fn new(state: State, from_start: u32) -> Self {
        Self { state, from_start, to_goal: None, ways: 0, moves: Vec::new(), fatal: Vec::new() }
    }
}

impl Graph {
    pub fn search(puzzle: Puzzle) -> Self {
        let mut graph =
            Self { nodes: vec![Node { ways: 1, ..Node::new(puzzle.first_state(), 0) }], goal: None };
        // The nodes from `next` on are the frontier.
        let mut next = 0;
        while next < graph.nodes.len() {
            graph.expand(puzzle, next);
            next += 1;
        }
        graph.goal = graph.nodes.iter().position(|node| judge(puzzle, node.state) == Verdict::Won);
        graph.measure_from_goal();
        graph
    }

    fn expand(&mut self, puzzle: Puzzle, index: usize) {
        let Node { state, from_start, ways, .. } = self.nodes[index];
        for (load, after) in puzzle.crossings(state) {
            if let Verdict::Lost(_) = judge(puzzle, after) {
                self.nodes[index].fatal.push(load);
                continue;
            }
            let found = self.find(after).unwrap_or_else(|| {
                self.nodes.push(Node::new(after, from_start + 1));
                self.nodes.len() - 1
            });
            if self.nodes[found].from_start > from_start {
                self.nodes[found].ways += ways;
            }
            self.nodes[index].moves.push((load, found));
        }
    }

    /// Any crossing can be taken back, so the same moves lead outward from the goal.
    fn measure_from_goal(&mut self) {
        let mut frontier: VecDeque<(usize, u32)> = self.goal.map(|goal| (goal, 0)).into_iter().collect();
        while let Some((index, distance)) = frontier.pop_front() {
            let node = &mut self.nodes[index];
            if node.to_goal.is_none() {
                node.to_goal = Some(distance);
                frontier.extend(node.moves.iter().map(|&(_, neighbour)| (neighbour, distance + 1)));
            }
        }
    }

    pub fn find(&self, state: State) -> Option<usize> {
        self.nodes.iter().rposition(|node| node.state == state)
    }

    pub fn fewest_crossings(&self) -> Option<u32> {
        self.nodes[0].to_goal
    }

    /// The number of shortest solutions.
    pub fn solutions(&self) -> u64 {
        self.goal.map_or(0, |goal| self.nodes[goal].ways)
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
