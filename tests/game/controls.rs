//! Presses and the focus, where screens change under them.

use crate::common::{Memory, Player};
use priests_and_ufos::shell::input::{Input, Key};

fn focus(player: &mut Player, name: &str) {
    player.input(Input::Focus(Some(format!("{name}-0"))));
    player.wait(0.0);
}

#[test]
fn two_taps_that_overlap_both_count() {
    let mut player = Player::open("game=crossing");
    let places = ["priest", "devil"].map(|kind| player.targets(kind, Some("start"))[0]);
    places.into_iter().for_each(|at| player.input(Input::Down { at, finger: true }));
    places.into_iter().for_each(|at| player.input(Input::Up(at)));
    player.wait(0.0);
    assert_eq!((player.count("priest", "boat"), player.count("devil", "boat")), (1, 1));
}

#[test]
fn after_play_again_enter_starts_the_game() {
    let mut player = Player::open("game=ufo&rounds=1");
    player.press("start");
    player.wait(26.0);
    focus(&mut player, "restart");
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert_eq!(player.state()["phase"], "playing");
}

#[test]
fn the_key_that_starts_solving_stops_it() {
    let mut player = Player::open("game=crossing");
    focus(&mut player, "solve");
    player.key(Key::Enter);
    player.key(Key::Enter);
    player.settle();
    assert_eq!(player.state()["crossings"], 1);
}

#[test]
fn a_scene_restarted_out_of_sight_lists_its_figures() {
    let mut player = Player::open("game=crossing");
    player.input(Input::Visible(false));
    player.input(Input::Restart);
    assert_eq!(player.targets("priest", Some("start")).len(), 3);
}

#[test]
fn a_pause_puts_the_side_panels_out_of_reach() {
    let mut player = Player::open("game=crossing&xray=on");
    assert_eq!(player.targets("step", None).len(), 1);
    player.press("pause");
    assert!(player.targets("step", None).is_empty());
}

#[test]
fn a_press_on_a_panel_beside_the_field_is_no_shot() {
    let mut player = Player::open_with("game=ufo", [568.0, 320.0], Memory::default());
    player.press("start");
    player.key(Key::Char('x'));
    player.click([450.0, 280.0]);
    assert_eq!(player.state()["shots"], 0);
}

#[test]
fn a_crossing_cut_off_by_the_clock_is_not_counted_or_judged() {
    let mut player = Player::open("game=crossing&time=2&xray=on");
    player.press("flight");
    player.load((2, 0), "start");
    player.press("go");
    assert!(player.shows("It checks both banks when the boat arrives."));
    player.settle();
    let result = &player.results()[0];
    assert_eq!((&result["outcome"], &result["crossings"]), (&"time-up".into(), &0.into()));
}
