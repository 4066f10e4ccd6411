//! Whole games of Hit UFO.

use crate::common::{Memory, Player, recomputed};
use priests_and_ufos::engine::pool::PoolCounts;
use priests_and_ufos::games::ufo::ruler::Ruler;
use priests_and_ufos::games::ufo::settings::Mode;
use priests_and_ufos::shell::input::Input;

fn counts(player: &Player) -> PoolCounts {
    player.recorder().scene.world().objects.counts()
}

fn started(link: &str) -> Player {
    let mut player = Player::open(link);
    player.press("start");
    player
}

#[test]
fn nothing_runs_before_start() {
    let mut player = Player::open("game=ufo");
    player.wait(10.0);
    assert_eq!((player.state()["phase"].as_str(), counts(&player).handed_out), (Some("ready"), 0));
    assert!(player.messages("started").is_empty());
}

#[test]
fn a_trial_leaves_every_2_seconds_and_the_pool_stops_at_the_peak() {
    let mut player = started("game=ufo&seed=7");
    let (mut launches, mut taken, mut peak) = (Vec::new(), 0, 0);
    player.frame_rate = 144.0;
    player.wait_until(|player| {
        if std::mem::replace(&mut taken, counts(player).handed_out) < taken {
            launches.push(player.recorder().now);
        }
        peak = counts(player).in_use.max(peak);
        assert!(!player.shows("4/3"));
        player.recorder().scene.ending().is_some()
    });
    assert_eq!(launches.len(), 30);
    assert!(launches.chunks(10).all(|round| round.windows(2).all(|pair| pair[1] - pair[0] == 120)));
    assert_eq!((counts(&player).created, counts(&player).in_use), (peak, 0));
    let result = player.finish();
    assert_eq!((&result["outcome"], &result["round"]), (&"finished".into(), &3.into()));
}

#[test]
fn hitting_every_disk_scores_all_that_the_seed_throws_up_to_the_very_last() {
    let ruler = Ruler { mode: Mode::Rounds(2), seed: 7 };
    let throws = (0..20).flat_map(|trial| ruler.trial(1 + trial / 10, trial % 10));
    let points: Vec<u32> = throws.map(|throw| throw.disk.worth.points()).collect();
    let mut player = started("game=ufo&seed=7&rounds=2");
    let result = player.hunt();
    assert_eq!((&result["hits"], &result["shots"]), (&points.len().into(), &points.len().into()));
    assert_eq!(result["score"], points.iter().sum::<u32>());
    assert_eq!(player.recorder().scene.ending().unwrap().rating.unwrap().stars, 3);
    player.wait(2.0);
    assert!(player.shows("Accuracy 100%") && player.shows(&format!("streak {}", points.len())));
}

#[test]
fn the_same_seed_and_presses_give_the_same_game_at_any_frame_rate() {
    let results = [30.0, 60.0, 144.0].map(|frame_rate| {
        let mut player = Player { frame_rate, ..started("game=ufo&seed=3&rounds=1") };
        // Half a step out, so that rounding cannot move a step to another frame.
        player.draw_after(1.5 / 60.0);
        let start = player.recorder().now;
        for shot in 1..=20 {
            player.wait_until(|player| player.recorder().now >= start + 58 * shot);
            let at = player.targets("disk", None).first().copied().unwrap_or([480.0, 500.0]);
            player.click(at);
        }
        let result = player.finish();
        assert_eq!(recomputed(&result), result);
        ["score", "hits", "shots", "seconds"].map(|field| result[field].as_f64().unwrap())
    });
    assert!(results == [results[0]; 3] && results[0][1] > 5.0, "{results:?}");
}

#[test]
fn every_disk_is_drawn_in_the_window_and_24_pixels_wide() {
    for size in [[320.0, 480.0], [480.0, 320.0], [960.0, 540.0]] {
        for link in ["game=ufo&seed=1&rounds=5&ammo=off", "game=ufo&seed=1&mode=timed&ammo=off"] {
            let mut player = Player { frame_rate: 10.0, ..Player::open_with(link, size, Memory::default()) };
            player.press("start");
            player.wait_until(|player| {
                let frame = player.frame();
                assert_eq!(frame.targets.hitboxes.len(), counts(player).in_use);
                for disk in &frame.targets.hitboxes {
                    let width = 2.0 * disk.radii.x * size[0] / frame.canvas.size.x;
                    assert!(frame.stage.contains(disk.at) && width >= 23.99, "{link} {size:?}");
                    assert!(
                        frame.targets.control_at(disk.at).is_none(),
                        "a button covers a disk: {link} {size:?}"
                    );
                }
                player.recorder().scene.ending().is_some()
            });
        }
    }
}

#[test]
fn on_an_upright_phone_the_disks_are_large_and_spread_down_the_screen() {
    let mut player = Player {
        frame_rate: 10.0,
        ..Player::open_with("game=ufo&seed=7", [390.0, 720.0], Memory::default())
    };
    player.press("start");
    let (mut rows, mut widths) = (Vec::new(), Vec::new());
    player.wait_until(|player| {
        for disk in &player.frame().targets.hitboxes {
            rows.push(disk.at.y as u32);
            widths.push(2 * disk.radii.x as u32);
        }
        player.recorder().scene.ending().is_some()
    });
    rows.sort_unstable();
    widths.sort_unstable();
    let half = rows.len() / 2;
    let narrowest_band = (0..half).map(|first| rows[first + half] - rows[first]).min().unwrap();
    let advice = "If you have changed the rules of Hit UFO on purpose, change the limits in this test too.";
    assert!(narrowest_band > 125, "half of the disks fly within {narrowest_band} pixels of height. {advice}");
    assert!(widths[half] > 40, "half of the disks are at most {} pixels wide. {advice}", widths[half]);
}

#[test]
fn the_timed_mode_ends_after_50_idle_seconds() {
    let result = started("game=ufo&mode=timed").finish();
    assert_eq!((&result["outcome"], &result["seconds"]), (&"time-up".into(), &50.0.into()));
}

#[test]
fn fifty_points_clear_a_round_and_next_resets_the_clock_but_not_the_total() {
    let mut player = started("game=ufo&mode=timed&seed=7");
    player.wait_until(|player| {
        assert!(player.is_aiming(), "it stopped short of 50");
        player.targets("disk", None).into_iter().take(1).for_each(|at| player.click(at));
        player.recorder().scene.status().score >= 50
    });
    let (total, spent) = (player.state()["score"].clone(), f64::from(player.recorder().now) / 60.0);
    player.draw_after(100.0);
    assert!(player.targets("next", None).is_empty(), "a hasty shot could press it");
    player.wait(1.0);
    player.press("next");
    assert!(player.shows("0/50") && player.shows("2/10"));
    let result = player.finish();
    assert_eq!((&result["score"], &result["round"]), (&total, &2.into()));
    assert!((result["seconds"].as_f64().unwrap() - spent - 50.0).abs() < 0.05);
}

#[test]
fn clearing_round_10_wins() {
    let result = Player { frame_rate: 9.0, ..Player::open("game=ufo&mode=timed&seed=7") }.hunt();
    assert_eq!((&result["outcome"], &result["round"]), (&"won".into(), &10.into()));
    assert!(result["score"].as_u64().unwrap() >= 500);
}

#[test]
fn the_swarm_starts_by_itself_keeps_its_size_and_keeps_no_score() {
    let mut player = Player { frame_rate: 10.0, ..Player::open("game=ufo&mode=swarm&disks=100") };
    for _ in 0..70 {
        player.wait(1.0);
        assert_eq!((counts(&player).in_use, counts(&player).created), (100, 100));
        let at = player.targets("disk", None)[0];
        player.click(at);
    }
    let state = player.state();
    assert!(state["hits"] != 0 && state["score"] == 0 && state["phase"] == "playing");
    for (button, size) in [("more", 300), ("fewer", 100), ("fewer", 10)] {
        player.press(button);
        assert_eq!(counts(&player).in_use, size);
    }
}

#[test]
fn slow_play_halves_the_speed_and_counts_as_help() {
    let mut player = started("game=ufo&rounds=1");
    player.use_tool("slow");
    let before = player.recorder().now;
    player.wait(2.0);
    assert!((player.recorder().now - before).abs_diff(60) <= 1);
    assert_eq!(recomputed(&player.hunt())["assisted"], true);
    player.input(Input::Restart);
    player.wait(0.0);
    assert_eq!(recomputed(&player.hunt())["assisted"], false, "the next game has the normal speed");
}
