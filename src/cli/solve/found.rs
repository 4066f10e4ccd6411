//! What `solve` has found, whichever way it is written.

use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::State;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::solver::Graph;

/// Each load and the state that it leads to: those that `search` found, or else a shortest solution.
pub fn solution(graph: &Graph, search: Option<&Search>) -> Option<Vec<(Crowd, State)>> {
    graph.goal?;
    Some(match search {
        Some(search) => search.path().iter().filter_map(|node| Some((node.parent?.1, node.state))).collect(),
        None => graph.solution().map(|(load, node)| (load, graph.nodes[node].state)).collect(),
    })
}

/// Breadth-first and depth-first search use no estimate.
pub fn h(search: &Search, node: &Node) -> u32 {
    if matches!(search.strategy, Strategy::Greedy | Strategy::AStar) { node.h } else { 0 }
}
