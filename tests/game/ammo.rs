//! Limited shots, and the cloak that new disks wear.

use crate::common::{Player, recomputed};

const EMPTY_WATER: [f32; 2] = [480.0, 530.0];

/// With the first disk in reach.
fn aiming(link: &str) -> Player {
    let mut player = Player::open(&format!("game=ufo&seed=7&{link}"));
    player.press("start");
    player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
    player
}

fn miss(player: &mut Player, times: u32) {
    (0..times).for_each(|_| player.click(EMPTY_WATER));
}

#[test]
fn a_miss_spends_a_shot_a_hit_does_not_and_each_trial_reloads() {
    let mut player = aiming("");
    miss(&mut player, 2);
    player.press("disk");
    let state = player.state();
    assert!(state["ammo"] == 1 && state["hits"] == 1 && state["shots"] == 3);
    player.wait(2.0);
    assert_eq!(player.state()["ammo"], 3);
}

#[test]
fn a_press_with_no_shot_left_is_no_shot_and_is_not_stored() {
    let mut player = aiming("rounds=1");
    miss(&mut player, 3);
    let stored = player.recorder().record.entries.len();
    player.press("disk");
    assert_eq!(player.recorder().record.entries.len(), stored);
    let result = player.finish();
    assert!(result["hits"] == 0 && result["shots"] == 3 && recomputed(&result) == result);
}

#[test]
fn mashing_with_no_shot_left_says_so_once() {
    let [once, often] = [1, 6].map(|presses| {
        let mut player = aiming("");
        miss(&mut player, 3 + presses);
        player.draw_after(0.02);
        player.frame().canvas.graphics.len()
    });
    assert_eq!(once, often);
}

#[test]
fn a_timed_game_ends_with_its_last_shot() {
    let mut player = aiming("mode=timed");
    miss(&mut player, 11);
    player.wait(5.0);
    assert!(player.is_aiming() && player.state()["ammo"] == 1);
    miss(&mut player, 1);
    player.wait(3.0);
    assert!(player.shows("Out of shots") && player.results()[0]["outcome"] == "finished");
}

#[test]
fn the_courses_rule_and_the_swarm_have_no_limit() {
    for mut player in
        [aiming("ammo=off"), aiming("ammo=off&mode=timed"), Player::open("game=ufo&mode=swarm&disks=1")]
    {
        (0..40).for_each(|_| player.click([300.0, 100.0]));
        let state = player.state();
        assert!(state["shots"] == 40 && state["ammo"].is_null());
    }
}

#[test]
fn the_limit_changes_no_throw_and_no_points() {
    for mode in ["rounds", "rounds&motion=physics"] {
        let [on, off] = ["on", "off"].map(|ammo| {
            let mut player = aiming(&format!("mode={mode}&ammo={ammo}"));
            player.finish();
            player.recorder().scene.ending().unwrap().lines[0]
        });
        assert_eq!(on, off, "the possible points");
    }
}

#[test]
fn a_new_disk_is_cloaked_only_when_shots_are_limited() {
    let [on, off] = ["ammo=on", "ammo=off"].map(|link| aiming(link).recorder().scene.status().steps);
    assert_eq!(on - off, 24);
}
