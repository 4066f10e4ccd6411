//! Undo, redo, hints, solving and the graph, and their removal by `help=off`.

use crate::common::{CLASSIC, Player, recomputed};
use priests_and_ufos::shell::input::Key;

fn press_and_settle(player: &mut Player, button: &str) -> u64 {
    player.press(button);
    player.settle();
    player.state()["crossings"].as_u64().unwrap()
}

#[test]
fn undo_and_redo_go_crossing_by_crossing() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC[..3]);
    let counts = ["undo", "undo", "undo", "redo", "redo", "redo"].map(|to| press_and_settle(&mut player, to));
    assert_eq!(counts, [2, 1, 0, 1, 2, 3]);
    assert_eq!((player.count("devil", "goal"), player.count("devil", "boat")), (1, 2));
    press_and_settle(&mut player, "undo");
    press_and_settle(&mut player, "go");
    assert!(player.targets("redo", None).is_empty(), "a new crossing leaves nothing to redo");
}

#[test]
fn undo_leads_out_of_a_loss_and_each_ending_is_reported() {
    let mut player = Player::open("game=crossing");
    player.ferry(&[(1, 0)]);
    player.wait(2.0);
    assert_eq!(press_and_settle(&mut player, "undo"), 0);
    player.ferry(&CLASSIC);
    let [lost, won] = &player.results()[..] else { panic!("two endings") };
    assert_eq!((&lost["outcome"], &lost["assisted"]), (&"lost".into(), &false.into()));
    assert_eq!((&won["outcome"], &won["assisted"]), (&"won".into(), &true.into()));
    assert_eq!([&recomputed(lost), &recomputed(won)], [lost, won]);
}

#[test]
fn solving_can_be_stopped_and_taken_up_again() {
    let mut player = Player::open("game=crossing");
    player.press("solve");
    player.wait(5.0);
    let stopped_at = press_and_settle(&mut player, "stop");
    player.wait(10.0);
    assert!((1..11).contains(&stopped_at) && player.state()["crossings"] == stopped_at);
    assert_eq!(press_and_settle(&mut player, "solve"), 11);
    assert_eq!(player.results()[0]["assisted"], true);
}

#[test]
fn a_hint_gives_the_crossings_left() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC[..4]);
    player.press("hint");
    assert!(player.shows("Put 1 devil ashore. Take 2 priests. 7 crossings left."));
    player.load((1, 0), "start");
    assert!(player.shows("Take 1 more priest.") && !player.shows("ashore"));
    player.load((2, 0), "start");
    assert!(player.shows("press Go. 7 crossings left.") && !player.shows("Take"));
}

#[test]
fn pressing_a_neighbour_in_the_graph_makes_that_crossing() {
    let mut player = Player::open("game=crossing");
    player.press("graph");
    player.wait(1.0);
    assert_eq!(player.targets("neighbour", None).len(), 3);
    assert_eq!(press_and_settle(&mut player, "neighbour"), 1);
    assert_eq!(player.state()["phase"], "playing");
}

#[test]
fn a_mere_look_at_a_hint_or_the_graph_is_help() {
    for key in ['h', 'v'] {
        let mut player = Player::open("game=crossing&priests=1");
        player.key(Key::Char(key));
        player.key(Key::Char(key));
        player.ferry(&[(1, 1)]);
        assert_eq!(recomputed(&player.results()[0])["assisted"], true, "{key}");
    }
}

#[test]
fn an_impossible_puzzle_says_so_and_can_be_explored() {
    let mut player = Player::open("game=crossing&priests=4&devils=4");
    assert!(player.shows("no solution") && player.targets("solve", None).is_empty());
    player.ferry(&[(0, 2), (0, 1)]);
    assert!(player.shows("no solution"));
    player.ferry(&[(2, 0)]);
    assert!(player.results()[0]["fewest_crossings"].is_null());
}

#[test]
fn help_off_leaves_no_button_key_or_option_that_helps() {
    for game in ["crossing", "ufo"] {
        let mut player = Player::open(&format!("game={game}&help=off&xray=on"));
        for _ in 0..2 {
            "uyhsvxf.".chars().for_each(|key| player.key(Key::Char(key)));
            for button in ["undo", "redo", "hint", "solve", "graph", "xray", "slow", "step"] {
                assert!(
                    player.frame().targets.controls.iter().all(|control| control.id.name != button),
                    "{button}"
                );
            }
            player.key(Key::Escape);
        }
        assert!(player.recorder().record.entries.is_empty());
    }
}

#[test]
fn a_loss_can_be_undone_before_its_card_comes() {
    for (link, undos) in [("game=crossing&help=off", 0), ("game=crossing", 1)] {
        let mut player = Player::open(link);
        player.ferry(&[(1, 0)]);
        assert_eq!(player.state()["phase"], "over");
        assert_eq!((player.targets("undo", None).len(), player.shows("Play again")), (undos, false));
        if undos > 0 {
            assert_eq!(press_and_settle(&mut player, "undo"), 0);
        }
    }
}
