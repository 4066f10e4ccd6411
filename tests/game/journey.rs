//! The journey: that its puzzles are what their words say, and that it can be played from end to end.

use crate::common::{CLASSIC, Memory, Player};
use priests_and_ufos::games::crossing::crowd::{Crowd, Kind};
use priests_and_ufos::games::crossing::journey::JOURNEY;
use priests_and_ufos::games::crossing::problem::fewest_crossings;
use priests_and_ufos::games::crossing::roster::Roster;
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::crossing::solver::Graph;
use priests_and_ufos::shell::input::Input;

fn label_of_stop(player: &Player, place: u32) -> &str {
    let mut controls = player.frame().targets.controls.iter();
    &controls.find(|control| control.id.name == "puzzle" && control.id.index == place).unwrap().label
}

/// Taps a figure where it is drawn.
fn tap(player: &mut Player, figure: usize, kind: Kind) {
    let (name, targets) = (if kind == Kind::Priest { "priest" } else { "devil" }, &player.frame().targets);
    let mut controls = targets.controls.iter();
    let control =
        controls.find(|control| control.id.name == name && control.id.index == figure as u32).unwrap();
    let at = control.area.center().into();
    player.input(Input::Down { at, finger: true });
    player.input(Input::Up(at));
    player.settle();
}

#[test]
fn the_whole_journey_is_won_on_a_phone_by_tapping_the_middle_of_each_figure() {
    let mut player = Player::open_with("", [390.0, 720.0], Memory::default());
    player.frame_rate = 10.0;
    player.press("puzzles");
    player.press("play");
    for stop in &JOURNEY {
        let (graph, mut roster) = (Graph::search(stop.settings.puzzle), Roster::new(stop.settings.puzzle));
        for (load, node) in graph.solution() {
            for (figure, place) in roster.moves_to_load(load, graph.nodes[node].state.boat.other()) {
                tap(&mut player, figure, roster.kind(figure));
                roster.put(figure, place);
            }
            player.press("go");
            player.settle();
        }
        let rating = player.recorder().scene.ending().and_then(|ending| ending.rating);
        assert_eq!(rating.map(|rating| rating.stars), Some(3), "{:?}", stop.settings);
        player.wait(3.0);
        player.press("next");
    }
    assert!(player.shows("Hard deal"));
    player.press("pause");
    player.press("puzzles");
    player.press("journey");
    assert_eq!(label_of_stop(&player, 14), "Last ferry (3 stars, best 13 crossings)");
}

#[test]
fn the_stops_are_what_their_ideas_say() {
    let puzzle = |number: usize| JOURNEY[number - 1].settings.puzzle;
    let fewest = JOURNEY.each_ref().map(|stop| fewest_crossings(stop.settings.puzzle).unwrap());
    assert_eq!(fewest, [3, 5, 7, 11, 11, 9, 9, 7, 11, 11, 15, 13, 21, 11, 13]);

    let can_be_lost = |number| {
        let graph = Graph::search(puzzle(number));
        (0..graph.nodes.len()).any(|place| !graph.fatal_loads(place).is_empty())
    };
    assert!(!can_be_lost(1) && can_be_lost(2));
    let two_row_back = |number| {
        Graph::search(puzzle(number))
            .solution()
            .skip(1)
            .step_by(2)
            .any(|(load, _): (Crowd, _)| load.size() == 2)
    };
    assert!(!two_row_back(3) && two_row_back(4));

    let two_seats_for_four = Puzzle { seats: 2, ..puzzle(7) };
    let one_rower_for_the_relay = [puzzle(10).with_rowers(1, 0), puzzle(10).with_rowers(0, 1)];
    for impossible in [two_seats_for_four, Puzzle::new(6, 6, 3)].into_iter().chain(one_rower_for_the_relay) {
        assert_eq!(fewest_crossings(impossible), None, "{impossible:?}");
    }
}

#[test]
fn the_first_two_stops_teach_as_they_are_played() {
    let mut player = Player::open("game=crossing&priests=2&devils=1");
    player.load((1, 0), "start");
    assert!(player.shows("Press another figure"));
    player.ferry(&[(1, 1)]);
    assert!(player.shows("put him ashore"));

    for (help, warns) in [("on", true), ("off", false)] {
        let mut player = Player::open(&format!("game=crossing&priests=2&devils=2&help={help}"));
        player.load((1, 0), "start");
        assert_eq!(player.shows("left behind would be outnumbered"), warns);
        player.load((1, 1), "start");
        assert!(!player.shows("Careful"));
    }
}

#[test]
fn a_best_from_a_link_shows_on_its_stop_and_with_its_goal() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC);
    player.wait(3.0);
    player.press("restart");
    assert!(player.shows("4 · Classic") && player.shows("Your best: 11 crossings."));
    player.press("menu");
    player.press("puzzles");
    assert_eq!(label_of_stop(&player, 3), "Classic (3 stars, best 11 crossings)");
    assert!(player.shows("1 · First ferry"), "the chooser opens at the first stop that is not yet won");
}

#[test]
fn the_title_screen_says_so_if_play_opens_another_puzzle_than_the_classic() {
    assert!(!Player::open("").shows("linked"));
    assert!(Player::open("priests=4&devils=4").shows("Linked puzzle"));
}

#[test]
fn fewer_priests_take_devils_and_rowers_with_them() {
    let mut player = Player::open("priests=4&devils=4&priest-rowers=3&devil-rowers=3");
    for name in ["puzzles", "fewer-priests", "fewer-priests", "fewer-devil-rowers", "play"] {
        player.press(name);
    }
    let options = player.recorder().record.options.describe();
    assert!(options.ends_with("priests=2 devils=2 seats=2 devil-rowers=1 time=0"), "{options}");
}
