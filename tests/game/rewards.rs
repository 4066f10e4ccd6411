//! What makes another go worth having: streaks, clean trials, the night, a rival and today's sky.

use crate::common::{Memory, Player};
use priests_and_ufos::engine::pool::Pool;
use priests_and_ufos::games::ufo::score::ScoreRecorder;
use priests_and_ufos::games::ufo::sounds;
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::sound::Cue;

fn times_heard(player: &Player, cue: Cue) -> usize {
    player
        .outputs
        .iter()
        .filter(|output| matches!(output, Output::Play(heard) if heard.sound == cue.sound))
        .count()
}

#[test]
fn a_trial_is_clean_only_if_none_of_its_own_disks_gets_away() {
    let (mut pool, mut score) = (Pool::default(), ScoreRecorder::default());
    let [a, b, c, d] = [0, 0, 120, 120].map(|step| {
        let disk = pool.insert(());
        score.thrown(disk, 1, step);
        disk
    });
    score.got_away(a);
    assert_eq!([c, b, d].map(|disk| score.hit(disk, 1)), [false, false, true]);
}

#[test]
fn every_clean_trial_and_every_fifth_hit_in_a_row_is_heard() {
    let mut player = Player::open("game=ufo&seed=7&rounds=1");
    let hits = player.hunt()["hits"].as_u64().unwrap() as usize;
    assert_eq!(times_heard(&player, sounds::CLEAN.into()), 10);
    assert_eq!(times_heard(&player, sounds::streak(5)), hits / 5);
}

#[test]
fn each_round_is_darker_than_the_last() {
    let mut player = Player { frame_rate: 4.0, ..Player::open("game=ufo&seed=7&rounds=5") };
    player.press("start");
    let brightness = [1, 2, 3, 4, 5].map(|round| {
        player.wait_until(|player| player.state()["round"] == round);
        player.wait(2.0);
        let sky = player.frame().canvas.scenery.vertices[0].colour;
        sky.0.map(u32::from).iter().sum::<u32>()
    });
    assert!(brightness.is_sorted_by(|a, b| a > b), "{brightness:?}");
}

#[test]
fn a_challenge_shows_the_rivals_running_score() {
    let result = Player::open("game=ufo&seed=7&rounds=1&motion=physics").hunt();
    let mut player = Player::open(&format!("replay={}", result["replay"].as_str().unwrap()));
    player.press("challenge");
    player.wait(0.5);
    assert!(player.shows("Rival 0") && player.targets("kinematic", None).is_empty());
    player.press("start");
    assert_eq!(player.finish()["options"], result["options"]);
    assert!(player.shows(&format!("Score 0 Rival {}", result["score"])));
}

#[test]
fn todays_sky_is_one_game_whatever_the_link_or_the_window() {
    let [plain, other] =
        [("", [960.0, 540.0]), ("seed=5&rounds=1&ammo=off", [320.0, 480.0])].map(|(link, size)| {
            let mut player = Player::open_with(link, size, Memory::default());
            player.press("today");
            player.recorder().record.options.clone()
        });
    assert_eq!(plain, other);
}
