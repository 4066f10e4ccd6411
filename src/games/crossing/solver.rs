//! The whole state graph of a puzzle. The Hint and Solve commands and the graph panel use it.

use super::crowd::Crowd;
use super::judge::is_fatal;
use super::rules::{Puzzle, Side, State};
use super::search::{Problem, Search, Strategy};

/// A safe state that can be reached from the first state.
pub struct Node {
    pub state: State,
    pub from_start: u32,
    /// The fewest crossings from this state to the goal. `None` if the puzzle has no solution.
    pub to_goal: Option<u32>,
}

/// Every safe state that can be reached, including states beyond the goal. The edges are not stored,
/// because there can be 50,000 of them. [`Graph::moves`] computes them when they are needed.
///
/// ```
/// use priests_and_ufos::games::crossing::{rules::Puzzle, solver::Graph};
///
/// let graph = Graph::search(Puzzle::CLASSIC);
/// assert_eq!((graph.fewest_crossings(), graph.solutions(), graph.nodes.len()), (Some(11), 4, 16));
/// ```
pub struct Graph {
    /// The nodes in breadth-first order, so the nodes nearest to the start come first.
    pub nodes: Vec<Node>,
    pub goal: Option<usize>,
    puzzle: Puzzle,
    /// For each state, at [`Problem::index`], the index of its node in `nodes`.
    node_indices: Vec<Option<usize>>,
}

impl Graph {
    pub fn search(puzzle: Puzzle) -> Self {
        let found =
            Search::new(puzzle, Strategy::BreadthFirst, puzzle.first_state(), None).finished().explored;
        let mut node_indices = vec![None; puzzle.state_count()];
        for (node_index, node) in found.iter().enumerate() {
            node_indices[puzzle.index(node.state)] = Some(node_index);
        }
        let mut nodes = Vec::new();
        for node in &found {
            // If the two banks are swapped, a path to the goal becomes a path back to the start. So the
            // distance to the goal is the distance from the start to the swapped state, and one search is
            // enough.
            let swapped =
                State { on_start: puzzle.crowd_on(Side::Goal, node.state), boat: node.state.boat.other() };
            let to_goal = node_indices[puzzle.index(swapped)].map(|node_index| found[node_index].g);
            nodes.push(Node { state: node.state, from_start: node.g, to_goal });
        }
        Self { nodes, goal: node_indices[puzzle.index(State::GOAL)], puzzle, node_indices }
    }

    /// Each safe crossing from the node at `node_index`, with the index of the node that it leads to.
    pub fn moves(&self, node_index: usize) -> Vec<(Crowd, usize)> {
        let mut moves = Vec::new();
        for (load, after) in self.puzzle.neighbours(self.nodes[node_index].state) {
            moves.push((load, self.find(after).expect("the search has found every neighbour")));
        }
        moves
    }

    /// The loads that lose the game if they cross from the node at `node_index`.
    pub fn fatal_loads(&self, node_index: usize) -> Vec<Crowd> {
        let crossings = self.puzzle.crossings(self.nodes[node_index].state).into_iter();
        crossings.filter(|&(_, after)| is_fatal(self.puzzle, after)).map(|(load, _)| load).collect()
    }

    /// The index of the node for `state`. `None` if the state loses the game, or cannot be reached.
    pub fn find(&self, state: State) -> Option<usize> {
        self.node_indices[self.puzzle.index(state)]
    }

    pub fn fewest_crossings(&self) -> Option<u32> {
        self.nodes[0].to_goal
    }

    /// The number of shortest solutions.
    pub fn solutions(&self) -> u128 {
        // `ways[n]` counts the paths from the start to node `n` that use only best moves.
        let mut ways = vec![0; self.nodes.len()];
        ways[0] = 1;
        for node_index in 0..self.nodes.len() {
            for (_, next) in self.best_moves(node_index) {
                ways[next] += ways[node_index];
            }
        }
        self.goal.map_or(0, |goal| ways[goal])
    }

    pub fn is_on_a_shortest_path(&self, node_index: usize) -> bool {
        let node = &self.nodes[node_index];
        node.to_goal.is_some_and(|left| Some(node.from_start + left) == self.fewest_crossings())
    }

    pub fn is_a_shortest_move(&self, from: usize, to: usize) -> bool {
        self.is_on_a_shortest_path(from) && self.is_on_a_shortest_path(to)
    }

    /// The moves from a node that bring the goal one crossing nearer.
    pub fn best_moves(&self, node_index: usize) -> impl Iterator<Item = (Crowd, usize)> {
        let to_goal = self.nodes[node_index].to_goal;
        self.moves(node_index).into_iter().filter(move |&(_, next)| self.nodes[next].to_goal < to_goal)
    }

    /// One shortest solution: each load, with the index of the node that it leads to.
    pub fn solution(&self) -> impl Iterator<Item = (Crowd, usize)> {
        std::iter::successors(self.best_moves(0).next(), |&(_, node_index)| {
            self.best_moves(node_index).next()
        })
    }
}
