//! Which help forfeits a record, how bests are shown, and challenging a replay.

use crate::common::{Memory, Player, recomputed};
use priests_and_ufos::shell::input::{Input, Key};

const ROUND: &str = "game=ufo&rounds=1&seed=7";

fn is_marked(player: &Player) -> bool {
    assert_eq!(player.shows("Helped"), player.recorder().is_assisted());
    player.recorder().is_assisted()
}

#[test]
fn help_that_was_never_in_force_in_play_does_not_count() {
    let mut player = Player::open(&format!("{ROUND}&xray=on"));
    player.press("start");
    assert!(is_marked(&player));
    // The X-ray stays open over the restart, and is closed before Start.
    player.key(Key::Char('r'));
    player.wait(1.0);
    player.key(Key::Char('x'));
    player.press("start");
    player.press("pause");
    (0..2).for_each(|_| player.press("slow"));
    player.press("resume");
    assert!(!is_marked(&player));
    assert_eq!(recomputed(&player.hunt())["assisted"], false);
}

#[test]
fn help_in_play_is_marked_from_that_moment() {
    for tool in ["slow", "xray"] {
        let mut player = Player::open(ROUND);
        player.press("start");
        assert!(!is_marked(&player));
        player.use_tool(tool);
        assert!(is_marked(&player));
        player.use_tool(tool);
        assert!(is_marked(&player) && recomputed(&player.hunt())["assisted"] == true);
    }
}

#[test]
fn a_new_best_is_announced_and_then_shown_on_the_start_card_and_the_menu() {
    let storage = Memory::default();
    let open = |link| Player::open_with(link, [960.0, 540.0], storage.clone());
    let mut player = open(ROUND);
    let best = format!("Your best: {} points.", player.hunt()["score"]);
    player.wait(2.0);
    assert!(player.shows("A new best!"));
    let mut player = open(ROUND);
    assert!(player.shows(&best) && open("rounds=1").shows(&best));
    player.hunt();
    player.wait(2.0);
    assert!(player.shows(&best) && !player.shows("A new best!"), "a tie is no new best");
}

#[test]
fn only_a_pause_of_a_running_clock_is_counted_and_each_only_once() {
    let mut player = Player::open(ROUND);
    player.use_tool("sound");
    player.wait(0.5);
    player.press("start");
    for _ in 0..2 {
        player.wait(1.0);
        [Input::Pause, Input::Visible(false), Input::Visible(true), Input::Resume]
            .into_iter()
            .for_each(|input| player.input(input));
    }
    assert_eq!(recomputed(&player.finish())["pauses"], 2);
}

#[test]
fn a_challenge_has_the_replays_sky_and_its_running_score_however_long_either_waited() {
    let mut first = Player::open("game=ufo&rounds=1");
    first.wait(30.0);
    first.press("start");
    first.wait(4.0);
    let hit_at = first.recorder().scene.status().steps;
    first.press("disk");
    let score = first.recorder().scene.status().score;
    let result = first.finish();

    let storage = Memory::default();
    let open =
        || Player::open_with(&format!("#replay={}", result["replay"]), [960.0, 540.0], storage.clone());
    let mut player = open();
    player.press("challenge");
    player.key(Key::Enter);
    player.wait_until(|player| player.frame().info.rival_score != Some(0));
    assert_eq!(
        (player.frame().info.rival_score, player.recorder().scene.status().steps),
        (Some(score), hit_at)
    );

    let mut player = open();
    player.press("resume");
    assert_eq!(player.hunt()["options"], result["options"]);
    player.wait(2.0);
    assert!(score > 0 && player.shows(&format!("You beat the rival's {score}!")));
}
