//! One search, over any state and any move. Which node leaves the frontier next makes it
//! breadth-first, depth-first, greedy or A*.

/// Something to search through. Every move costs 1.
pub trait Problem {
    type State: Copy + PartialEq;
    type Move: Copy;

    fn state_count(&self) -> usize;

    /// Each state has an index of its own, below `state_count`, so that a `Vec` can serve as a map.
    fn index(&self, state: Self::State) -> usize;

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

/// A search that is taken a step at a time.
pub struct Search<P: Problem> {
    pub problem: P,
    pub strategy: Strategy,
    goal: Option<P::State>,
    /// Oldest first.
    pub frontier: Vec<NodeOf<P>>,
    /// In the order of their expansion, so there is one for each step taken.
    pub explored: Vec<NodeOf<P>>,
    pub largest_frontier: usize,
    /// By the index of each state.
    visits: Vec<Visit>,
}

/// How far the search has got with a state.
#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    InFrontier { g: u32 },
    Explored,
}

impl<P: Problem> Search<P> {
    /// With no goal, it explores all that can be reached.
    pub fn new(problem: P, strategy: Strategy, start: P::State, goal: Option<P::State>) -> Self {
        let frontier = vec![Node { state: start, parent: None, g: 0, h: problem.estimate(start) }];
        let visits = vec![Visit::Unseen; problem.state_count()];
        Self { problem, strategy, goal, frontier, explored: Vec::new(), largest_frontier: 1, visits }
    }

    /// Takes all the steps that are left.
    pub fn finished(mut self) -> Self {
        while !self.is_over() {
            self.step();
        }
        self
    }

    pub fn step(&mut self) {
        self.expand(self.strategy.pick(&self.frontier));
    }

    /// The node at this place leaves the frontier, and its neighbours join it.
    pub fn expand(&mut self, place: usize) {
        let node = self.frontier.remove(place);
        self.visits[self.problem.index(node.state)] = Visit::Explored;
        self.explored.push(node);
        if self.has_found_goal() {
            return;
        }
        let (parent, g) = (self.explored.len() - 1, node.g + 1);
        for (by, state) in self.problem.neighbours(node.state) {
            let index = self.problem.index(state);
            match self.visits[index] {
                Visit::Unseen => {}
                // A shorter way takes the place of the old one.
                Visit::InFrontier { g: old_g } if g < old_g => self.frontier.retain(|old| old.state != state),
                Visit::InFrontier { .. } | Visit::Explored => continue,
            }
            self.visits[index] = Visit::InFrontier { g };
            self.frontier.push(Node {
                state,
                parent: Some((parent, by)),
                g,
                h: self.problem.estimate(state),
            });
        }
        self.largest_frontier = self.largest_frontier.max(self.frontier.len());
    }

    pub fn steps_taken(&self) -> usize {
        self.explored.len()
    }

    /// The node that the last step expanded.
    pub fn in_hand(&self) -> Option<NodeOf<P>> {
        self.explored.last().copied()
    }

    pub fn has_found_goal(&self) -> bool {
        self.in_hand().is_some_and(|node| Some(node.state) == self.goal)
    }

    pub fn is_over(&self) -> bool {
        self.frontier.is_empty() || self.has_found_goal()
    }

    /// The number of moves by which it came to the goal, once it has.
    pub fn moves_to_goal(&self) -> Option<u32> {
        if self.has_found_goal() { Some(self.in_hand()?.g) } else { None }
    }

    /// From the start to the node in hand.
    pub fn path(&self) -> Vec<NodeOf<P>> {
        let mut path = Vec::new();
        let mut next = self.in_hand();
        while let Some(node) = next {
            path.push(node);
            next = node.parent.map(|(parent, _)| self.explored[parent]);
        }
        path.reverse();
        path
    }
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

    /// The place in the frontier of the node to expand next. Of equals, it takes the oldest.
    pub fn pick<State, Move>(self, frontier: &[Node<State, Move>]) -> usize {
        match self {
            Self::BreadthFirst => 0,
            Self::DepthFirst => frontier.len() - 1,
            Self::Greedy | Self::AStar => {
                let cheapest = (0..frontier.len()).min_by_key(|&place| self.cost(&frontier[place]));
                cheapest.expect("a frontier that is not empty")
            }
        }
    }

    /// The number that it wants least of. None if it goes by age alone.
    pub fn cost<State, Move>(self, node: &Node<State, Move>) -> Option<u32> {
        match self {
            Self::BreadthFirst | Self::DepthFirst => None,
            Self::Greedy => Some(node.h),
            Self::AStar => Some(node.g + node.h),
        }
    }
}
