//! One search algorithm that works for any type of state and move. Breadth-first, depth-first, greedy and A*
//! search differ only in which node they take from the frontier next.

/// A problem that can be searched. Every move costs 1.
pub trait Problem {
    type State: Copy + PartialEq;
    type Move: Copy;

    fn state_count(&self) -> usize;

    /// A different number for each state, less than `state_count`. With it, a `Vec` can be used as a map.
    fn index(&self, state: Self::State) -> usize;

    /// Each move that is allowed from `state`, with the state that it leads to. The order must always be the
    /// same.
    fn neighbours(&self, state: Self::State) -> Vec<(Self::Move, Self::State)>;

    /// The heuristic: an estimate of the number of moves from `state` to the goal. A* finds a shortest path
    /// if the estimate is never too high, and no move lowers it by more than 1.
    fn estimate(&self, state: Self::State) -> u32;
}

/// A state, and how the search reached it.
#[derive(Clone, Copy, Debug)]
pub struct Node<State, Move> {
    pub state: State,
    /// The parent's index among the explored nodes, and the move from it.
    pub parent: Option<(usize, Move)>,
    /// The first node that was added to the frontier is number 1, the second is number 2, and so on.
    pub number: u32,
    /// The number of moves from the start.
    pub g: u32,
    /// The estimated number of moves from this node to the goal.
    pub h: u32,
}

type NodeOf<P> = Node<<P as Problem>::State, <P as Problem>::Move>;

/// A search that runs one step at a time.
#[derive(Clone)]
pub struct Search<P: Problem> {
    pub problem: P,
    pub strategy: Strategy,
    goal: Option<P::State>,
    /// The nodes that wait to be expanded, oldest first.
    pub frontier: Vec<NodeOf<P>>,
    /// The expanded nodes in order, one for each step.
    pub explored: Vec<NodeOf<P>>,
    pub largest_frontier: usize,
    nodes_added: u32,
    /// One entry for each state, at the state's index.
    visits: Vec<Visit>,
}

/// What the search has done with a state so far.
#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    InFrontier { g: u32 },
    Explored,
}

impl<P: Problem> Search<P> {
    /// If `goal` is `None`, the search explores every state that can be reached.
    pub fn new(problem: P, strategy: Strategy, start: P::State, goal: Option<P::State>) -> Self {
        let frontier = vec![Node { state: start, parent: None, number: 1, g: 0, h: problem.estimate(start) }];
        let visits = vec![Visit::Unseen; problem.state_count()];
        Self {
            problem,
            strategy,
            goal,
            frontier,
            explored: Vec::new(),
            largest_frontier: 1,
            nodes_added: 1,
            visits,
        }
    }

    /// Runs the search to its end, and returns it.
    pub fn finished(mut self) -> Self {
        while !self.is_over() {
            self.step();
        }
        self
    }

    pub fn step(&mut self) {
        self.expand(self.strategy.pick(&self.frontier));
    }

    /// Takes the node at `index` out of the frontier, and adds that node's neighbours.
    pub fn expand(&mut self, index: usize) {
        self.expand_in_order(index, |_| {});
    }

    /// The same as `expand`, but `reorder` may change the order in which the neighbours are added.
    pub fn expand_in_order(&mut self, index: usize, reorder: impl FnOnce(&mut [(P::Move, P::State)])) {
        let node = self.frontier.remove(index);
        self.visits[self.problem.index(node.state)] = Visit::Explored;
        self.explored.push(node);
        if self.has_found_goal() {
            return;
        }
        let (parent, g) = (self.explored.len() - 1, node.g + 1);
        let mut neighbours = self.problem.neighbours(node.state);
        reorder(&mut neighbours);
        for (by, state) in neighbours {
            let visit = &mut self.visits[self.problem.index(state)];
            match *visit {
                Visit::Unseen => {}
                // We have found a shorter path to this state, so remove the node with the longer path.
                Visit::InFrontier { g: old_g } if g < old_g => self.frontier.retain(|old| old.state != state),
                Visit::InFrontier { .. } | Visit::Explored => continue,
            }
            *visit = Visit::InFrontier { g };
            self.nodes_added += 1;
            self.frontier.push(Node {
                state,
                parent: Some((parent, by)),
                number: self.nodes_added,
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
    pub fn current(&self) -> Option<NodeOf<P>> {
        self.explored.last().copied()
    }

    pub fn has_found_goal(&self) -> bool {
        self.current().is_some_and(|node| Some(node.state) == self.goal)
    }

    pub fn is_over(&self) -> bool {
        self.frontier.is_empty() || self.has_found_goal()
    }

    /// The length of the path to the goal. `None` if the goal has not been found.
    pub fn moves_to_goal(&self) -> Option<u32> {
        if self.has_found_goal() { Some(self.current()?.g) } else { None }
    }

    /// The path from the start to the node that was expanded last.
    pub fn path(&self) -> Vec<NodeOf<P>> {
        let mut path = Vec::new();
        let mut next = self.current();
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

    /// The index in `frontier` of the node to expand next. If several have the same cost, the oldest is
    /// chosen.
    pub fn pick<State, Move>(self, frontier: &[Node<State, Move>]) -> usize {
        match self {
            Self::BreadthFirst => 0,
            Self::DepthFirst => frontier.len() - 1,
            Self::Greedy | Self::AStar => {
                let cheapest = (0..frontier.len()).min_by_key(|&index| self.cost(&frontier[index]));
                cheapest.expect("a frontier that is not empty")
            }
        }
    }

    /// The value that this strategy minimises. `None` if the strategy uses only the order in which nodes were
    /// added.
    pub fn cost<State, Move>(self, node: &Node<State, Move>) -> Option<u32> {
        match self {
            Self::BreadthFirst | Self::DepthFirst => None,
            Self::Greedy => Some(node.h),
            Self::AStar => Some(node.g + node.h),
        }
    }
}
