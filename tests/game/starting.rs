//! A button that says it starts a game starts one. Only a reload, a link and Continue go back to a saved game.

use crate::common::{CLASSIC, DATE, Memory, Player};
use priests_and_ufos::addons::options::SEED;
use priests_and_ufos::shell::input::{Input, Key};

fn open(link: &str, storage: &Memory) -> Player {
    Player::open_with(link, [960.0, 540.0], storage.clone())
}

/// Waits after each button, because a card ignores presses in its first moment.
fn press_all(player: &mut Player, buttons: &[&str]) {
    for button in buttons {
        player.press(button);
        player.wait(0.6);
    }
}

#[test]
fn a_restarted_game_does_not_come_back_with_its_help() {
    let storage = Memory::default();
    let mut player = open("game=crossing", &storage);
    player.ferry(&CLASSIC[..1]);
    player.press("hint");
    player.key(Key::Char('r'));
    let mut reloaded = open("game=crossing", &storage);
    press_all(&mut player, &["pause", "menu", "play"]);
    for player in [&mut player, &mut reloaded] {
        assert_eq!(player.state()["phase"], "ready");
        assert!(!player.recorder().is_assisted());
    }
}

#[test]
fn a_motion_button_starts_a_new_game() {
    let mut player = Player::open("game=ufo&seed=7");
    for motion in ["physics", "kinematic", "physics"] {
        press_all(&mut player, &["start"]);
        player.wait(2.0);
        player.key(Key::Char('r'));
        player.wait(0.6);
        press_all(&mut player, &[motion]);
        assert_eq!(player.state()["phase"], "ready", "{motion}");
    }
}

#[test]
fn a_challenge_starts_a_new_game_on_a_sky_that_has_an_unfinished_one() {
    let link =
        format!("replay={}", Player::open("game=ufo&rounds=1&seed=7").hunt()["replay"].as_str().unwrap());
    let storage = Memory::default();
    let mut player = open(&link, &storage);
    press_all(&mut player, &["challenge", "start"]);
    player.wait(3.0);
    player.use_tool("menu");
    let mut player = open(&link, &storage);
    press_all(&mut player, &["challenge"]);
    assert_eq!(player.state()["phase"], "ready");
}

#[test]
fn a_stop_is_continued_after_a_deal_and_is_stored_once() {
    let storage = Memory::default();
    let mut player = open("", &storage);
    press_all(&mut player, &["puzzles", "play"]);
    player.choose("devil", Some("start"));
    player.settle();
    press_all(&mut player, &["pause", "puzzles", "deals", "deal", "play"]);
    press_all(&mut player, &["pause", "puzzles", "journey", "continue"]);
    assert_eq!((player.state()["phase"].as_str(), player.count("devil", "boat")), (Some("paused"), 1));
    let file: serde_json::Value = serde_json::from_slice(&storage.0.borrow()["unfinished.json"]).unwrap();
    assert_eq!(file["games"].as_array().unwrap().len(), 1);
}

#[test]
fn two_frames_of_one_page_keep_their_own_games() {
    let storage = Memory::default();
    let mut first = open("game=crossing", &storage);
    first.ferry(&CLASSIC[..3]);
    first.input(Input::Visible(false));
    let mut lab = open("game=crossing&search=bfs", &storage);
    press_all(&mut lab, &["compare", "river"]);
    lab.ferry(&CLASSIC[..1]);
    assert_eq!(open("game=crossing", &storage).state()["crossings"], 3);
}

#[test]
fn play_again_after_a_loss_can_be_undone() {
    let mut player = Player::open("game=crossing");
    player.ferry(&[(0, 2), (0, 1), (2, 0)]);
    let lost = player.finish();
    player.wait(4.0);
    press_all(&mut player, &["restart", "pause", "undo-restart"]);
    assert_eq!(player.finish(), lost);
    assert_eq!(player.results().len(), 1, "the loss is reported only once");
}

#[test]
fn todays_sky_changes_at_midnight_with_no_reload() {
    let mut player = Player::open("");
    let mut seed_at = |hour: f64| {
        DATE.set(hour * 3600.0);
        player.wait(0.6);
        press_all(&mut player, &["today"]);
        let seed = player.recorder().record.options.get(&SEED);
        press_all(&mut player, &["pause", "menu"]);
        seed
    };
    let [morning, evening, next_morning] = [9.0, 15.0, 33.0].map(&mut seed_at);
    assert!(morning == evening && evening != next_morning);
}
