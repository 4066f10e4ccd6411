//! When the next frame is wanted. At rest, none is.

use crate::common::Player;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::pacing::Wake;

/// Draws only the frames that are asked for, as a platform does, and counts them.
fn frames_in(player: &mut Player, seconds: f64) -> u32 {
    let (end, mut frames) = (player.now + seconds, 0);
    loop {
        let wait = match player.app.wake() {
            Wake::NextFrame => 1.0 / 60.0,
            Wake::After(seconds) => seconds.max(0.001),
            Wake::OnInput => f64::INFINITY,
        };
        if player.now + wait > end {
            return frames;
        }
        player.draw_after(wait);
        frames += 1;
    }
}

fn assert_rests_within(player: &mut Player, seconds: f64) {
    frames_in(player, seconds);
    assert_eq!(player.app.wake(), Wake::OnInput);
}

#[test]
fn a_menu_or_puzzle_rests_after_10_seconds_and_wakes_on_input() {
    for link in ["", "game=crossing", "game=crossing&time=60", "game=crossing&xray=on"] {
        let mut player = Player::open(link);
        assert_rests_within(&mut player, 10.0);
        player.input(Input::GetState);
        assert_eq!(player.app.wake(), Wake::OnInput, "a question is not a touch");
        player.input(Input::Move([400.0, 300.0]));
        assert_eq!(player.app.wake(), Wake::NextFrame);
    }
}

#[test]
fn a_hint_the_graph_and_an_ending_come_to_rest() {
    for key in ['h', 'v', 's'] {
        let mut player = Player::open("game=crossing&priests=1");
        player.key(Key::Char(key));
        assert_rests_within(&mut player, if key == 's' { 13.0 } else { 10.0 });
    }
}

#[test]
fn nothing_is_drawn_behind_start() {
    assert_rests_within(&mut Player::open("game=ufo"), 0.5);
}

#[test]
fn a_paused_or_hidden_game_rests_and_loses_nothing() {
    for (link, button) in [("game=crossing&time=60", "solve"), ("game=ufo&seed=7", "start")] {
        for stop in [Input::Pause, Input::Visible(false)] {
            let mut player = Player::open(link);
            player.press(button);
            assert!(frames_in(&mut player, 3.0) >= 179);
            player.input(stop);
            let step = player.recorder().now;
            assert_rests_within(&mut player, 0.5);
            player.now += 100.0;
            player.input(Input::Visible(true));
            player.input(Input::Resume);
            player.draw_after(0.0);
            assert_eq!((player.recorder().now, player.app.wake()), (step, Wake::NextFrame));
        }
    }
}

#[test]
fn a_countdown_draws_once_a_second_and_ends_on_time() {
    let mut player = Player::open("game=crossing&time=60");
    player.choose("priest", None);
    frames_in(&mut player, 15.5);
    assert_eq!(frames_in(&mut player, 44.5), 44);
    assert!(player.results().is_empty());
    frames_in(&mut player, 1.01);
    assert!((player.now - 60.0).abs() < 0.05);
    assert_eq!(player.results()[0]["outcome"], "time-up");
}

#[test]
fn a_question_just_as_the_countdown_changes_does_not_lose_its_frame() {
    let mut player = Player::open("game=crossing&time=20");
    player.choose("priest", None);
    frames_in(&mut player, 15.5);
    for left in (0..5).rev() {
        let Wake::After(seconds) = player.app.wake() else { panic!("nothing counts down") };
        player.now += seconds / 2.0;
        player.input(Input::GetState);
        assert_ne!(player.app.wake(), Wake::NextFrame);
        player.now += seconds / 2.0 + 0.001;
        player.input(Input::GetState);
        assert_eq!(player.app.wake(), Wake::NextFrame, "with {left} s left");
        player.draw_after(0.0);
    }
    assert_eq!(player.results()[0]["outcome"], "time-up");
}

#[test]
fn a_stalled_frame_does_not_throw_the_disks_away() {
    let mut player = Player::open("game=ufo");
    player.press("start");
    player.draw_after(30.0);
    assert!(player.recorder().now < 30 && player.state()["phase"] == "paused");
}

#[test]
fn the_xray_caps_the_frame_rate_without_slowing_the_game() {
    let mut player = Player::open("game=ufo&xray=on");
    player.press("start");
    for cap in [30, 10] {
        player.press("cap");
        let before = player.recorder().now;
        assert!(frames_in(&mut player, 4.0).abs_diff(4 * cap) <= 1);
        assert!((player.recorder().now - before).abs_diff(240) <= 7);
    }
}

#[test]
fn input_does_not_put_off_a_capped_frame() {
    let mut player = Player::open("game=ufo&mode=swarm&disks=5&xray=on");
    player.press("cap");
    player.press("cap");
    player.now += 0.07;
    player.input(Input::Move([300.0, 300.0]));
    let Wake::After(seconds) = player.app.wake() else { panic!("the cap is not on") };
    assert!((seconds - 0.03).abs() < 1e-6, "{seconds}");
}
