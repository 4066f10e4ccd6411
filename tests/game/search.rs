//! The one search, under each of its strategies.

use priests_and_ufos::games::crossing::problem::new_search;
use priests_and_ufos::games::crossing::rules::{Puzzle, State};
use priests_and_ufos::games::crossing::search::{Problem, Search, Strategy};
use priests_and_ufos::games::crossing::solver::Graph;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use std::collections::BTreeSet;

/// Two ways from S to G. The long one looks better at first, and is the first to reach C.
struct Roads;

impl Problem for Roads {
    type State = char;
    type Move = char;

    fn state_count(&self) -> usize {
        26
    }

    fn index(&self, town: char) -> usize {
        town as usize - 'A' as usize
    }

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
    let runs = Strategy::ALL.map(|strategy| {
        let search = Search::new(Roads, strategy, 'S', Some('G')).finished();
        let order: String = search.explored.iter().map(|node| node.state).collect();
        let path: String = search.path().iter().map(|node| node.state).collect();
        format!("{order} {path}")
    });
    assert_eq!(runs, ["SAXCYG SACG", "SXYCG SXYCG", "SXYCG SXYCG", "SXYACG SACG"]);
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn the_graph_knows_how_far_each_state_is_from_the_goal(
        priests in 1..=6_u32, devils in 0..=6_u32, seats in 1..=4_u32, rowers in (0..=6_u32, 0..=6_u32),
    ) {
        let devils = devils.min(priests);
        let puzzle = Puzzle::new(priests, devils, seats).with_rowers(rowers.0.min(priests), rowers.1.min(devils));
        for node in Graph::search(puzzle).nodes {
            let search = Search::new(puzzle, Strategy::BreadthFirst, node.state, Some(State::GOAL)).finished();
            prop_assert_eq!(node.to_goal, search.moves_to_goal());
        }
    }

    #[test]
    fn every_strategy_finds_a_way_if_there_is_one_and_two_find_the_shortest(
        priests in 1..=12_u32, devils in 0..=12_u32, seats in 1..=6_u32, rowers in (0..=12_u32, 0..=12_u32),
    ) {
        let devils = devils.min(priests);
        let puzzle = Puzzle::new(priests, devils, seats).with_rowers(rowers.0.min(priests), rowers.1.min(devils));
        let graph = Graph::search(puzzle);
        prop_assert!(graph.nodes.iter().all(|node| node.to_goal.is_none_or(|left| puzzle.estimate(node.state) <= left)));
        for strategy in Strategy::ALL {
            let start = puzzle.first_state();
            let search = new_search(puzzle, strategy).finished();
            let explored = &search.explored;
            prop_assert_eq!(explored.iter().map(|node| node.state).collect::<BTreeSet<_>>().len(), explored.len());
            let loads: Vec<_> = search.path().iter().filter_map(|node| Some(node.parent?.1)).collect();
            let end = loads.iter().fold(start, |state, &load| puzzle.cross(state, load).unwrap());
            prop_assert_eq!(end == State::GOAL, graph.goal.is_some());
            if end == State::GOAL && [Strategy::BreadthFirst, Strategy::AStar].contains(&strategy) {
                prop_assert_eq!(Some(loads.len() as u32), graph.fewest_crossings());
            }
        }
    }
}
