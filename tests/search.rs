//! The one search function, under each of its strategies.

mod common;

use priests_and_ufos::engine::search::{Problem, Strategy, path, search};
use priests_and_ufos::games::crossing::rules::{Puzzle, State};
use priests_and_ufos::games::crossing::solver::Graph;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use std::collections::BTreeSet;

const STRATEGIES: [Strategy; 4] =
    [Strategy::BreadthFirst, Strategy::DepthFirst, Strategy::Greedy, Strategy::AStar];

/// Two ways from S to G. The long one looks better at first, and is the first to reach C.
struct Roads;

impl Problem for Roads {
    type State = char;
    type Move = char;

    fn neighbours(&self, town: char) -> Vec<(char, char)> {
        let next = match town {
            'S' => "AX",
            'A' | 'Y' => "C",
            'X' => "Y",
            'C' => "G",
            _ => "",
        };
        next.chars().map(|town| (town, town)).collect()
    }

    fn estimate(&self, town: char) -> u32 {
        match town {
            'A' => 2,
            'S' | 'C' => 1,
            _ => 0,
        }
    }
}

#[test]
fn the_frontier_makes_the_difference() {
    let runs = STRATEGIES.map(|strategy| {
        let explored = search(&Roads, 'S', Some('G'), &mut |frontier| strategy.pick(frontier));
        let order: String = explored.iter().map(|node| node.state).collect();
        format!("{order} {}", String::from_iter(path(&explored)))
    });
    assert_eq!(runs, ["SAXCYG ACG", "SXYCG XYCG", "SXYCG XYCG", "SXYACG ACG"]);
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn every_strategy_finds_a_way_if_there_is_one_and_two_find_the_shortest(
        priests in 1..=12_u32, devils in 0..=12_u32, seats in 1..=6_u32, rowers in (0..=12_u32, 0..=12_u32),
    ) {
        let devils = devils.min(priests);
        let puzzle = Puzzle::new(priests, devils, seats).with_rowers(rowers.0.min(priests), rowers.1.min(devils));
        let graph = Graph::search(puzzle);
        prop_assert!(graph.nodes.iter().all(|node| node.to_goal.is_none_or(|left| puzzle.estimate(node.state) <= left)));
        for strategy in STRATEGIES {
            let start = puzzle.first_state();
            let explored = search(&puzzle, start, Some(State::GOAL), &mut |frontier| strategy.pick(frontier));
            prop_assert_eq!(explored.iter().map(|node| node.state).collect::<BTreeSet<_>>().len(), explored.len());
            let loads = path(&explored);
            let end = loads.iter().fold(start, |state, &load| puzzle.cross(state, load).unwrap());
            prop_assert_eq!(end == State::GOAL, graph.goal.is_some());
            if end == State::GOAL && [Strategy::BreadthFirst, Strategy::AStar].contains(&strategy) {
                prop_assert_eq!(Some(loads.len() as u32), graph.fewest_crossings());
            }
        }
    }
}
