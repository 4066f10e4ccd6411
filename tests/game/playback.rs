//! Watching a replay.

use crate::common::{Memory, Player, recorded, winning_code};
use priests_and_ufos::shell::input::{Input, Key};

fn watch() -> Player {
    Player::open(&format!("#replay={}", winning_code()))
}

#[test]
fn a_playback_is_marked_ends_as_it_was_played_and_reports_and_saves_nothing() {
    let windows = [([320.0, 480.0], 30.0), ([960.0, 540.0], 60.0), ([2560.0, 1080.0], 144.0)];
    for (result, (size, frame_rate)) in recorded().into_iter().zip(windows.into_iter().cycle()) {
        let (link, storage) = (format!("replay={}", result["replay"]), Memory::default());
        let mut player = Player { frame_rate, ..Player::open_with(&link, size, storage.clone()) };
        assert!(player.shows("Replay"));
        (0..2).for_each(|_| player.press("speed"));
        player.wait_until(|player| player.state()["phase"] == "over");
        assert_eq!(player.finish(), result);
        assert!(player.results().is_empty() && storage.0.borrow().is_empty());
    }
}

#[test]
fn a_playback_can_be_sped_up_paused_and_restarted() {
    let steps_in_a_second = |player: &mut Player| {
        let before = player.recorder().now;
        player.wait(1.0);
        (player.recorder().now - before + 5) / 10 * 10
    };
    let mut player = watch();
    assert_eq!(steps_in_a_second(&mut player), 60);
    player.press("speed");
    assert_eq!(steps_in_a_second(&mut player), 120);
    player.press("pause");
    assert_eq!(steps_in_a_second(&mut player), 0);
    player.input(Input::Restart);
    assert_eq!(player.recorder().now, 0);
    assert_eq!(player.finish(), recorded()[0]);
}

#[test]
fn a_fast_playback_can_be_left_open_for_years() {
    let mut player = watch();
    player.press("speed");
    player.finish();
    player.settle();
    player.draw_after(1e8);
    assert_eq!(player.finish(), recorded()[0]);
}

#[test]
fn the_watcher_cannot_change_the_game() {
    let mut player = watch();
    player.key(Key::Char('x'));
    player.wait_until(|player| {
        let at = player.targets("priest", None)[0];
        player.click(at);
        player.key(Key::Char('g'));
        player.recorder().scene.ending().is_some()
    });
    assert_eq!(player.finish(), recorded()[0]);
}
