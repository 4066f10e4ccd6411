//! The results of `solve` that more than one output format needs.

use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::State;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::solver::Graph;

/// Each load, with the state that it leads to. This is the path that `search` found or, with no search, a
/// shortest solution. `None` if the puzzle has no solution.
pub fn solution(graph: &Graph, search: Option<&Search>) -> Option<Vec<(Crowd, State)>> {
    graph.goal?;
    Some(match search {
        Some(search) => search.path().iter().filter_map(|node| Some((node.parent?.1, node.state))).collect(),
        None => graph.solution().map(|(load, node)| (load, graph.nodes[node].state)).collect(),
    })
}

/// The estimate to print for a node. It is 0 for breadth-first and depth-first search, which use no estimate.
pub fn h(search: &Search, node: &Node) -> u32 {
    if matches!(search.strategy, Strategy::Greedy | Strategy::AStar) { node.h } else { 0 }
}
