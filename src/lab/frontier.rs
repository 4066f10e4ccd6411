//! What the lab tells of a search's frontier: what has just joined it, and the order to list it in.

use crate::addons::report::Stats;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::is_fatal;
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::State;
use crate::games::crossing::search::Problem;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// Where one load leads from the state in hand.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub load: Crowd,
    pub state: State,
    pub fate: Fate,
}

/// What the search did with a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    Seen,
    Fatal,
}

/// Those of the state in hand, in the order in which the search tried them.
pub fn neighbours(search: &Search) -> Vec<Neighbour> {
    let mut neighbours = Vec::new();
    let Some(node) = search.in_hand().filter(|_| !search.has_found_goal()) else { return neighbours };
    let parent = search.steps_taken() - 1;
    for (load, state) in search.problem.crossings(node.state) {
        let fate = if is_fatal(search.problem, state) {
            Fate::Fatal
        } else if search.frontier.iter().any(|waiting| waiting.parent == Some((parent, load))) {
            Fate::Added
        } else {
            Fate::Seen
        };
        neighbours.push(Neighbour { load, state, fate });
    }
    neighbours
}

/// The first few nodes, in the order in which they would leave.
pub fn next_in_line(search: &Search, most: usize) -> Vec<Node> {
    let mut waiting = search.frontier.clone();
    (0..most.min(waiting.len())).map(|_| waiting.remove(search.strategy.pick(&waiting))).collect()
}

/// Its places, in an order that tells nothing. Sorted by state, the least h would come first.
pub fn shuffled_places(search: &Search) -> Vec<usize> {
    let seed = search.steps_taken() + 10_000 * search.problem.state_count();
    let mut places: Vec<usize> = (0..search.frontier.len()).collect();
    places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
    places
}

/// For the `state` message.
pub fn stats(search: &Search) -> Stats {
    vec![("expanded", Some(search.steps_taken() as u32)), ("frontier", Some(search.frontier.len() as u32))]
}
