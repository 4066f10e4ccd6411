//! Hit UFO's balance, by simulation. `docs/hit-ufo.md` gives the method, and the tables that this prints:
//!
//!     cargo test --test slow balance -- --ignored --show-output

use crate::models::aimer::{Aimer, CARELESS, FLAWLESS, Habit, ORDINARY, SHARP};
use crate::models::blind::{PATTERNS, Pattern, RATES, Survey};
use crate::models::seat::{Device, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SHRUNK, SHRUNK_PHONE, Seat, Tally};

const MODES: [&str; 2] = ["mode=rounds", "mode=timed"];
const GAMES: [&str; 4] =
    ["mode=rounds", "mode=timed", "mode=rounds&motion=physics", "mode=timed&motion=physics"];
const BLIND_DEVICES: [Device; 6] = [LAPTOP, PHONE, SHRUNK[1], SHRUNK_PHONE, PHONE_ON_ITS_SIDE, SHRUNK[3]];

/// With few seeds, one score can pass another by this factor through luck alone.
const CHANCE: f32 = 1.04;

fn play(aimer: Aimer, link: &str, device: Device, seeds: u32) -> Vec<Tally> {
    (0..seeds).map(|seed| aimer.play(Seat::take(link, seed, device))).collect()
}

fn mean(games: &[Tally], of: fn(&Tally) -> f32) -> f32 {
    games.iter().map(of).sum::<f32>() / games.len() as f32
}

fn score(games: &[Tally]) -> f32 {
    mean(games, |game| game.score as f32)
}

fn stars(games: &[Tally]) -> f32 {
    mean(games, |game| game.stars.into())
}

fn ordinary(habit: Habit) -> Aimer {
    Aimer { habit, ..ORDINARY }
}

/// Plays one in `one_in` of all the blind strategies, each on `seeds` seeds of its own.
fn play_blind(link: &str, one_in: usize, seeds: u32) -> Vec<(String, Tally)> {
    let surveys = BLIND_DEVICES.map(|device| (device, Survey::of(link, device)));
    let ways = || PATTERNS.into_iter().flat_map(|pattern| RATES.map(|rate| (pattern, rate)));
    let strategies = surveys.iter().flat_map(|survey| ways().map(move |way| (survey, way)));
    let mut games = Vec::new();
    for ((device, survey), (pattern, rate)) in strategies.step_by(one_in) {
        for _ in 0..seeds {
            let tally = survey.play(pattern, rate, Seat::take(link, games.len() as u32, *device));
            games.push((format!("{pattern:?}, {rate}/s, {}", device.name), tally));
        }
    }
    games
}

/// The share of seeds on which each timed round is cleared. After a loss, a flawless model plays up to the next.
fn clearing_rates(aimer: Aimer, link: &str, seeds: u32) -> [f32; 10] {
    let mut losses = [0; 10];
    for seed in 0..seeds {
        let mut round = 1;
        while round <= 10 {
            let mut seat = Seat::take(link, seed, LAPTOP);
            FLAWLESS.play_until(&mut seat, round);
            assert_eq!(seat.round(), round);
            let cleared = aimer.play(seat).rounds_cleared;
            if cleared < 10 {
                losses[cleared as usize] += 1;
            }
            round = cleared + 2;
        }
    }
    losses.map(|lost| 1.0 - lost as f32 / seeds as f32)
}

#[test]
fn no_blind_strategy_earns_a_star_or_clears_round_3() {
    for link in GAMES {
        for (strategy, game) in play_blind(link, 9, 1) {
            let has_cleared_3 = link.contains("timed") && game.rounds_cleared >= 3;
            assert!(game.stars == 0 && !has_cleared_3, "{link}: {strategy}: {game:?}");
        }
    }
}

#[test]
fn blind_tapping_does_earn_stars_when_shots_are_endless() {
    for link in ["mode=rounds&ammo=off", "mode=timed&ammo=off"] {
        let game = Survey::of(link, PHONE).play(Pattern::Spots(4), 15.0, Seat::take(link, 0, PHONE));
        assert!(game.stars >= 2, "{link}: {game:?}");
    }
}

#[test]
fn careless_ordinary_and_sharp_models_earn_about_one_two_and_three_stars() {
    for link in GAMES {
        for (aimer, wanted) in [(CARELESS, 1.0), (ORDINARY, 2.0), (SHARP, 3.0)] {
            let earned = stars(&play(aimer, link, LAPTOP, 10));
            assert!((earned - wanted).abs() <= 0.5, "{link}: {} earns {earned}", aimer.name);
        }
    }
}

/// So few seeds cannot tell neighbouring rounds apart. The large run compares each with the next.
#[test]
fn later_timed_rounds_are_harder_to_clear() {
    let rates = clearing_rates(CARELESS, "mode=timed", 16);
    let thirds =
        [&rates[..3], &rates[3..7], &rates[7..]].map(|third| third.iter().sum::<f32>() / third.len() as f32);
    assert!(thirds.is_sorted_by(|earlier, later| earlier - later > 0.05), "{rates:?}");
}

#[test]
fn a_phone_scores_like_a_laptop_and_a_small_window_gains_nothing() {
    for link in MODES {
        let [laptop, phone, small_phone] =
            [LAPTOP, PHONE, SHRUNK_PHONE].map(|device| score(&play(ORDINARY, link, device, 24)));
        assert!((phone / laptop - 1.0).abs() < 0.15, "{link}: {phone} against {laptop}");
        assert!(small_phone < phone, "{link}: {small_phone} against {phone}");
        for device in &SHRUNK[1..] {
            let shrunk = score(&play(ORDINARY, link, *device, 12));
            assert!(shrunk < CHANCE * laptop, "{link}, {}: {shrunk} against {laptop}", device.name);
        }
    }
}

#[test]
fn pausing_to_aim_and_slow_frames_gain_nothing_and_an_honest_pause_costs_little() {
    for link in MODES {
        let score_with = |habit| score(&play(ordinary(habit), link, LAPTOP, 12));
        let fair = score_with(Habit::Fair);
        for habit in [Habit::PausesToAim, Habit::SlowFrames(2.0)] {
            assert!(score_with(habit) < CHANCE * fair, "{link}: {} against {fair}", score_with(habit));
        }
        assert!(score_with(Habit::Interrupted(20)) > 0.9 * fair, "{link}");
    }
}

#[test]
fn a_game_takes_the_same_real_time_at_two_frames_a_second() {
    let [smooth, slow] = [60.0, 2.0].map(|frame_rate| {
        let mut player = Seat::take("rounds=1", 7, LAPTOP).player;
        player.frame_rate = frame_rate;
        player.finish();
        player.now
    });
    assert!((slow - smooth).abs() <= 0.5, "{slow} against {smooth}");
}

#[test]
#[ignore = "it takes minutes"]
fn table_of_players() {
    let row = |name: &str, aimer: Aimer, device: Device| {
        let cells = GAMES.map(|link| {
            let games = play(aimer, link, device, 100);
            let accuracy = 100.0 * mean(&games, |game| game.accuracy);
            format!("{:.0}, {:.1}★, {accuracy:.0}%", score(&games), stars(&games))
        });
        println!("| {name} | {} | {} |", device.name, cells.join(" | "));
    };
    for aimer in [CARELESS, ORDINARY, SHARP] {
        row(aimer.name, aimer, LAPTOP);
        row(aimer.name, aimer, PHONE);
    }
    for device in SHRUNK.into_iter().chain([SHRUNK_PHONE, PHONE_ON_ITS_SIDE]) {
        row("ordinary", ORDINARY, device);
    }
    row("pausing to aim", ordinary(Habit::PausesToAim), LAPTOP);
    row("interrupted", ordinary(Habit::Interrupted(20)), LAPTOP);
    row("2 frames a second", ordinary(Habit::SlowFrames(2.0)), LAPTOP);
}

#[test]
#[ignore = "it takes minutes"]
fn table_of_blind_strategies() {
    let mut stars = 0;
    for link in GAMES.into_iter().chain(["rounds=1", "rounds=5"]) {
        let games = play_blind(link, 1, if GAMES.contains(&link) { 3 } else { 1 });
        let (strategy, best) = games.iter().max_by_key(|(_, game)| game.score).unwrap();
        let starred = games.iter().filter(|(_, game)| game.stars > 0).count();
        println!("| {link} | {} | {starred} | {strategy}: {best:?} |", games.len());
        stars += if GAMES.contains(&link) { starred } else { 0 };
    }
    assert_eq!(stars, 0);
}

#[test]
#[ignore = "it takes minutes"]
fn table_of_timed_rounds() {
    let rates = clearing_rates(CARELESS, "mode=timed", 600);
    println!("| {} |", rates.map(|rate| format!("{:.1}", 100.0 * rate)).join(" | "));
    assert!(rates.is_sorted_by(|earlier, later| earlier > later));
}
