//! What you see is what you hit.

use crate::common::Player;
use priests_and_ufos::graphics::frame::Hitbox;
use priests_and_ufos::replay::record::Entry;
use priests_and_ufos::shell::input::{Input, Key};

/// In a window of this size, layout pixels are CSS pixels.
fn with_disks(link: &str, wanted: impl Fn(&[Hitbox]) -> bool) -> (Player, Vec<Hitbox>) {
    let mut player = Player::open(link);
    player.press("start");
    player.wait_until(|player| wanted(&player.frame().targets.hitboxes));
    let disks = player.frame().targets.hitboxes.clone();
    (player, disks)
}

fn tally(player: &mut Player) -> [u64; 2] {
    let state = player.state();
    ["hits", "shots"].map(|field| state[field].as_u64().unwrap())
}

#[test]
fn a_late_press_on_the_rim_of_any_disk_as_drawn_hits_it() {
    for link in ["game=ufo&seed=5&rounds=5", "game=ufo&seed=5&mode=timed"] {
        let mut player = Player { frame_rate: 11.0, ..Player::open(link) };
        player.wait_until(|player| {
            ["start", "next"]
                .iter()
                .flat_map(|name| player.targets(name, None))
                .next()
                .inspect(|&at| player.click(at));
            let is_due = player.recorder().now % 5 == 0 && player.is_aiming();
            if let Some(disk) = player.frame().targets.hitboxes.first().copied().filter(|_| is_due) {
                let trailing = if disk.at.x < 480.0 { -0.98 } else { 0.98 };
                player.now += 0.05;
                player.click([disk.at.x + trailing * disk.radii.x, disk.at.y]);
            }
            player.recorder().scene.ending().is_some()
        });
        let [hits, shots] = tally(&mut player);
        assert!(hits == shots && hits > 30, "{hits} of {shots}: {link}");
    }
}

#[test]
fn presses_in_one_frame_are_each_a_shot_at_their_own_place() {
    let (mut player, disks) = with_disks("game=ufo&seed=7", |disks| disks.len() == 2);
    player.click(disks[0].at.into());
    player.click([480.0, 530.0]);
    player.click(disks[1].at.into());
    assert_eq!(tally(&mut player), [2, 3]);
}

#[test]
fn a_shot_takes_only_the_nearest_of_two_disks_under_it() {
    let overlap = |disks: &[Hitbox]| matches!(disks, [a, b] if a.at.distance(b.at) < 6.0);
    let (mut player, disks) = with_disks("game=ufo&seed=7&rounds=5", |disks| disks.windows(2).any(overlap));
    let at = disks.windows(2).find(|pair| overlap(pair)).unwrap()[0].at;
    let under = disks.iter().filter(|disk| ((at - disk.at) / disk.radii).length() <= 1.0);
    let nearest = under.min_by(|a, b| a.depth.total_cmp(&b.depth)).unwrap().slot;
    player.click(at.into());
    let world = player.recorder().scene.world();
    assert!(disks.iter().all(|disk| world.objects.occupant(disk.slot).is_some() == (disk.slot != nearest)));
}

#[test]
fn a_finger_reaches_further_than_a_mouse_and_holding_does_not_repeat() {
    let (mut player, disks) = with_disks("game=ufo&seed=7", |disks| disks.len() == 1);
    let beside = [disks[0].at.x, disks[0].at.y + disks[0].radii.y + 6.0];
    player.click(beside);
    assert_eq!(tally(&mut player), [0, 1]);
    player.input(Input::Down { at: beside, finger: true });
    player.wait(3.0);
    assert_eq!(tally(&mut player), [1, 2]);
}

#[test]
fn a_pause_hides_the_disks_and_takes_no_shots() {
    let (mut player, disks) = with_disks("game=ufo&seed=7", |disks| disks.len() == 1);
    player.input(Input::Pause);
    player.click(disks[0].at.into());
    player.wait(5.0);
    assert!(player.frame().targets.hitboxes.is_empty());
    player.input(Input::Resume);
    player.draw_after(0.0);
    assert_eq!(tally(&mut player), [0, 0]);
}

#[test]
fn after_a_pause_the_disks_are_cloaked_for_three_quarters_of_a_second() {
    for link in ["game=ufo&seed=7", "game=ufo&seed=7&ammo=off"] {
        let (mut player, disks) = with_disks(link, |disks| disks.len() == 1);
        player.input(Input::Pause);
        player.input(Input::Resume);
        // Before any new frame, so the view still picks the disk and it is the rules that refuse it.
        player.click(disks[0].at.into());
        assert_eq!(tally(&mut player), [0, 1]);
        player.wait(0.7);
        assert!(player.shows("until its ring closes") && player.targets("disk", None).is_empty());
        player.wait(0.1);
        player.press("disk");
        let result = player.finish();
        assert_eq!((&result["hits"], &result["pauses"]), (&1.into(), &1.into()));
        assert_eq!(crate::common::recomputed(&result), result);
    }
}

#[test]
fn a_picture_that_the_game_has_left_behind_is_not_shot_at() {
    for (late_by, hits) in [(0.15, 1), (0.25, 0)] {
        let (mut player, disks) = with_disks("game=ufo&seed=7", |disks| disks.len() == 1);
        player.now += late_by;
        player.click(disks[0].at.into());
        assert_eq!(tally(&mut player), [hits, 1]);
    }
}

#[test]
fn the_arrows_steer_a_crosshair_that_enter_fires() {
    let mut player = Player::open("game=ufo&seed=7&ammo=off");
    player.key(Key::Enter);
    for (key, sign) in [(Key::Left, -1), (Key::Right, 1)] {
        player.input(Input::KeyDown(key));
        player.wait(1.5);
        player.input(Input::KeyUp(key));
        player.key(Key::Enter);
        let &(_, entry) = player.recorder().record.entries.last().unwrap();
        let Entry::Command(shot) = entry else { panic!("{entry:?}") };
        assert!(shot.point.unwrap()[0] * sign > 3 * 15, "{shot:?}");
    }
    player.wait_until(|player| {
        player.key(Key::Enter);
        tally(player)[0] > 0
    });
}

#[test]
fn a_press_before_the_first_frame_of_a_scene_is_not_a_shot() {
    let mut player = Player::open("game=ufo&mode=swarm&disks=10");
    player.input(Input::Restart);
    for shots in [0, 1] {
        player.click([480.0, 400.0]);
        player.wait(1.0);
        assert_eq!(player.recorder().command_count(), shots);
    }
}
