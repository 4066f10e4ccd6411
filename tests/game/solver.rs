//! The solver against published figures and an independent count.

use crate::common::every_puzzle;
use priests_and_ufos::addons::report::Outcome;
use priests_and_ufos::games::crossing::command::Command;
use priests_and_ufos::games::crossing::controller::Controller;
use priests_and_ufos::games::crossing::crowd::Crowd;
use priests_and_ufos::games::crossing::describe::check_winnable;
use priests_and_ufos::games::crossing::judge::{Verdict, judge};
use priests_and_ufos::games::crossing::rules::{Puzzle, Side, State};
use priests_and_ufos::games::crossing::settings::Settings;
use priests_and_ufos::games::crossing::solver::Graph;
use std::collections::BTreeMap;

fn fewest(pairs: u32, seats: u32) -> Option<u32> {
    Graph::search(Puzzle::new(pairs, pairs, seats)).fewest_crossings()
}

#[test]
fn the_fewest_crossings_are_those_of_oeis_a356480() {
    let smallest = [(1, 2), (2, 2), (3, 2), (4, 3), (5, 3)];
    assert_eq!(smallest.map(|(pairs, seats)| fewest(pairs, seats)), [1, 5, 11, 9, 11].map(Some));
    (6..=12).for_each(|pairs| assert_eq!(fewest(pairs, 4), Some(2 * pairs - 3)));
    (4..=12).for_each(|pairs| assert_eq!(fewest(pairs, 2), None));
    (6..=12).for_each(|pairs| assert_eq!(fewest(pairs, 3), None));
}

#[test]
fn the_classic_has_20_safe_states_16_reachable_17_edges_and_4_solutions() {
    let crowds = (0..16).map(|index| Crowd::new(index / 4, index % 4));
    let states = crowds.flat_map(|on_start| [Side::Start, Side::Goal].map(|boat| State { on_start, boat }));
    let safe = states.filter(|&state| !matches!(judge(Puzzle::CLASSIC, state), Verdict::Lost(_))).count();
    let graph = Graph::search(Puzzle::CLASSIC);
    let edges = (0..graph.nodes.len()).map(|place| graph.moves(place).len()).sum::<usize>() / 2;
    assert_eq!((safe, graph.nodes.len(), edges, graph.solutions()), (20, 16, 17, 4));
}

#[test]
fn seats_are_not_judged_by_themselves() {
    let graph = Graph::search(Puzzle::new(4, 2, 3));
    assert_eq!((graph.fewest_crossings(), graph.solutions()), (Some(5), 28));
}

/// Counts safe walks of each length until some reach the goal. It shares no code with the game.
fn count_walks(priests: i32, devils: i32, seats: i32) -> Option<(u32, u128)> {
    let is_safe = |p: i32, d: i32| p >= 0 && d >= 0 && (p == 0 || p >= d);
    let mut walks = BTreeMap::from([((priests, devils), 1_u128)]);
    for (length, way) in (1..=60).zip([-1, 1].into_iter().cycle()) {
        for ((p, d), count) in std::mem::take(&mut walks) {
            for (aboard, of_them) in (1..=seats).flat_map(|size| (0..=size).map(move |some| (size, some))) {
                let (p, d) = (p + way * of_them, d + way * (aboard - of_them));
                if is_safe(p, d) && is_safe(priests - p, devils - d) {
                    let sum = walks.entry((p, d)).or_default();
                    *sum = count.saturating_add(*sum);
                }
            }
        }
        if let Some(&count) = walks.get(&(0, 0)) {
            return Some((length, count));
        }
    }
    None
}

#[test]
fn every_count_of_solutions_agrees_with_an_independent_one() {
    let mut most = 0;
    for puzzle in every_puzzle() {
        let (graph, Crowd { priests, devils, .. }) = (Graph::search(puzzle), puzzle.everyone);
        let found = graph.fewest_crossings().map(|fewest| (fewest, graph.solutions()));
        assert_eq!(found, count_walks(priests as i32, devils as i32, puzzle.seats as i32), "{puzzle:?}");
        most = graph.solutions().max(most);
    }
    assert!(most > 1 << 32);
}

#[test]
fn a_time_limit_is_called_too_short_just_when_the_quickest_play_misses_it() {
    for (puzzle, fewest) in [(Puzzle::CLASSIC, 11), (Puzzle::new(12, 12, 4), 21), (Puzzle::new(1, 1, 2), 1)] {
        for seconds in 1..=50 {
            let settings = Settings { time_limit: Some(seconds), ..Settings::of(puzzle) };
            let mut game = Controller::new(settings, true);
            game.execute(Command::Solve).unwrap();
            game.advance(100_000);
            let is_won = game.ending().unwrap().outcome == Outcome::Won;
            assert_eq!(check_winnable(settings, Some(fewest)).is_ok(), is_won, "{settings:?}");
        }
    }
}
