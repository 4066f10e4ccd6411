//! One search, over any state and any move. Which node leaves the frontier next makes it
//! breadth-first, depth-first, greedy or A*.

use std::collections::BTreeMap;

/// Something to search through. Every move costs 1.
pub trait Problem {
    type State: Copy + Ord;
    type Move: Copy;

    /// Each move that may be made from `state`, and where it leads, always in the same order.
    fn neighbours(&self, state: Self::State) -> Vec<(Self::Move, Self::State)>;

    /// A guess at the moves left to the goal. A* finds a shortest path if the guess is never too
    /// high, and no move lowers it by more than 1.
    fn estimate(&self, state: Self::State) -> u32;
}

/// A state, and the way by which the search came to it.
#[derive(Clone, Copy, Debug)]
pub struct Node<State, Move> {
    pub state: State,
    /// The parent's place among the explored nodes, and the move from it.
    pub parent: Option<(usize, Move)>,
    /// Moves from the start.
    pub g: u32,
    /// The problem's estimate of the moves left.
    pub h: u32,
}

type NodeOf<P> = Node<<P as Problem>::State, <P as Problem>::Move>;

/// Returns the nodes in the order in which they were explored. The last is the goal, if that was
/// found. With no goal, it explores all that can be reached.
///
/// `pick` is shown the frontier, oldest first, and says which node leaves it: see [`Strategy::pick`].
pub fn search<P: Problem>(
    problem: &P,
    start: P::State,
    goal: Option<P::State>,
    pick: &mut dyn FnMut(&[NodeOf<P>]) -> usize,
) -> Vec<NodeOf<P>> {
    let mut frontier = vec![Node { state: start, parent: None, g: 0, h: problem.estimate(start) }];
    let mut best_g = BTreeMap::new();
    let mut explored = Vec::new();
    while !frontier.is_empty() {
        let node = frontier.remove(pick(&frontier));
        explored.push(node);
        if Some(node.state) == goal {
            break;
        }
        for (step, state) in problem.neighbours(node.state) {
            let (parent, g) = (Some((explored.len() - 1, step)), node.g + 1);
            let is_best_way = best_g.get(&state).is_none_or(|&known| g < known);
            if is_best_way && explored.iter().all(|done| done.state != state) {
                best_g.insert(state, g);
                frontier.retain(|waiting| waiting.state != state);
                frontier.push(Node { state, parent, g, h: problem.estimate(state) });
            }
        }
    }
    explored
}

/// The moves from the start to the last node that was explored.
pub fn path<State, Move: Copy>(explored: &[Node<State, Move>]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut link = explored.last().and_then(|node| node.parent);
    while let Some((parent, step)) = link {
        moves.push(step);
        link = explored[parent].parent;
    }
    moves.reverse();
    moves
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    BreadthFirst,
    DepthFirst,
    Greedy,
    AStar,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::BreadthFirst, Self::DepthFirst, Self::Greedy, Self::AStar];

    /// The place in the frontier of the node to explore next. Of equals, it takes the oldest.
    pub fn pick<State, Move>(self, frontier: &[Node<State, Move>]) -> usize {
        let places = 0..frontier.len();
        let best = match self {
            Self::BreadthFirst => places.min(),
            Self::DepthFirst => places.max(),
            Self::Greedy => places.min_by_key(|&place| frontier[place].h),
            Self::AStar => places.min_by_key(|&place| frontier[place].g + frontier[place].h),
        };
        best.expect("a frontier that is not empty")
    }
}
