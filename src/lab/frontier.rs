//! What the lab shows about a search's frontier: which states were just added, and which are expanded next.

use crate::addons::report::Stats;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::is_fatal;
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::State;

/// The state that one load leads to from the current state.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub load: Crowd,
    pub state: State,
    pub outcome: Outcome,
}

/// What the search did with a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Added,
    Seen,
    Fatal,
}

/// The current state's neighbours, in the order in which the search tried them.
pub fn neighbours(search: &Search) -> Vec<Neighbour> {
    let mut neighbours = Vec::new();
    let Some(node) = search.current().filter(|_| !search.has_found_goal()) else { return neighbours };
    let parent = search.steps_taken() - 1;
    for (load, state) in search.problem.crossings(node.state) {
        let outcome = if is_fatal(search.problem, state) {
            Outcome::Fatal
        } else if search.frontier.iter().any(|waiting| waiting.parent == Some((parent, load))) {
            Outcome::Added
        } else {
            Outcome::Seen
        };
        neighbours.push(Neighbour { load, state, outcome });
    }
    neighbours
}

/// Up to `most` nodes of the frontier, in the order in which the search would take them.
pub fn next_to_expand(search: &Search, most: usize) -> Vec<Node> {
    let mut waiting = search.frontier.clone();
    (0..most.min(waiting.len())).map(|_| waiting.remove(search.strategy.pick(&waiting))).collect()
}

/// The numbers for the `state` message to the host page.
pub fn stats(search: &Search) -> Stats {
    vec![("expanded", Some(search.steps_taken() as u32)), ("frontier", Some(search.frontier.len() as u32))]
}
