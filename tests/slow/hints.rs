//! Following the hints wins every puzzle, from every state.

use crate::common::every_puzzle;
use priests_and_ufos::addons::report::Outcome;
use priests_and_ufos::games::crossing::command::Command;
use priests_and_ufos::games::crossing::controller::Controller;
use priests_and_ufos::games::crossing::crowd::Crowd;
use priests_and_ufos::games::crossing::roster::Place;
use priests_and_ufos::games::crossing::rules::Side;
use priests_and_ufos::games::crossing::settings::Settings;
use priests_and_ufos::games::crossing::solver::Graph;
use std::collections::BTreeMap;

fn play(game: &mut Controller, command: Command) {
    game.execute(command).unwrap();
    game.advance(1000);
}

/// The loads that lead to each state that play can reach: a win ends it.
fn ways_in(graph: &Graph) -> BTreeMap<usize, Vec<Crowd>> {
    let (mut ways, mut frontier) = (BTreeMap::from([(0, Vec::new())]), vec![0]);
    while !frontier.is_empty() {
        for from in std::mem::take(&mut frontier) {
            for (load, to) in graph.moves(from) {
                if Some(to) != graph.goal && !ways.contains_key(&to) {
                    ways.insert(to, [&ways[&from][..], &[load]].concat());
                    frontier.push(to);
                }
            }
        }
    }
    ways
}

#[test]
fn hints_win_from_every_state_of_every_puzzle_in_the_crossings_promised() {
    let small = every_puzzle().filter(|puzzle| puzzle.everyone.priests <= 5 && puzzle.seats <= 3);
    let with_few_oars = small.map(|puzzle| puzzle.with_rowers(1, puzzle.everyone.devils.min(1)));
    for puzzle in every_puzzle().chain(with_few_oars) {
        let graph = Graph::search(puzzle);
        for (node, way) in ways_in(&graph).into_iter().filter(|_| graph.goal.is_some()) {
            let mut game = Controller::new(Settings::of(puzzle), true);
            way.iter().for_each(|&load| play(&mut game, Command::Ferry(load)));
            // Leaves the boat loaded anyhow. Some of these are refused.
            for figure in [node, 7 * node + 3].map(|number| number % game.roster().figures().len()) {
                game.execute(Command::Choose(figure)).ok();
            }
            let mut side = graph.nodes[node].state.boat;
            for promised in (1..=graph.nodes[node].to_goal.unwrap()).rev() {
                game.execute(Command::Hint).unwrap();
                let (load, left) = game.hint().unwrap();
                assert_eq!(left, promised, "{puzzle:?}");
                for (figure, _) in game.roster().moves_to_load(load, side) {
                    game.execute(Command::Choose(figure)).unwrap();
                }
                play(&mut game, Command::Go);
                side = side.other();
            }
            assert_eq!(game.ending().map(|ending| ending.outcome), Some(Outcome::Won), "{puzzle:?}");
            let roster = game.roster();
            assert!(roster.figures().all(|figure| roster.place(figure) == Place::Bank(Side::Goal)));
        }
    }
}
