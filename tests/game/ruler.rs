//! What Hit UFO throws, against the tables in the rules.

use priests_and_ufos::games::ufo::ruler::{DiskColour, Ruler, Throw, Worth};
use priests_and_ufos::games::ufo::settings::Mode;
use std::collections::BTreeSet;

const COUNT: [u32; 10] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 5];
const SPEED: [u32; 10] = [4, 5, 5, 6, 6, 6, 7, 7, 8, 8];
/// Colour, width and base points.
const KINDS: [(DiskColour, f32, u32); 3] =
    [(DiskColour::Blue, 3.0, 1), (DiskColour::Green, 2.0, 2), (DiskColour::Red, 1.0, 3)];

const TABLES_CHANGED: &str = "\n\nThe rules of Hit UFO have changed. If you meant to change them, make the same change \
    in tests/game/ruler.rs, and then record new codes:\n\n    cargo record-codes\n";

fn trials(mode: Mode, round: u32, trial: u32) -> Vec<Vec<Throw>> {
    (0..400).map(|seed| Ruler { mode, seed }.trial(round, trial).collect()).collect()
}

#[test]
fn the_rounds_mode_draws_all_of_each_range_and_nothing_else() {
    for (r, t) in (1..=5).flat_map(|round| (0..10).map(move |trial| (round, trial))) {
        let trials = trials(Mode::Rounds(5), r, t as u32);
        let seen = |of: fn(&Throw) -> f32| trials.iter().flatten().map(|throw| of(throw) as u32).collect();
        let check = |seen: BTreeSet<u32>, least, most| {
            assert_eq!(seen, (least..=most).collect(), "round {r}, trial {t}{TABLES_CHANGED}")
        };
        check(trials.iter().map(|trial| trial.len() as u32).collect(), r, COUNT[t] + r - 1);
        check(seen(|throw| throw.velocity.x.abs()), 4 + r + 10, SPEED[t] + r + 10);
        check(seen(|throw| throw.velocity.y), 4 + r - 1, SPEED[t] + r - 1);
        check(seen(|throw| throw.from.y), 6, 9);
        for (colour, _, _) in KINDS {
            assert!(
                trials.iter().flatten().any(|throw| throw.disk.colour == colour),
                "{colour:?}{TABLES_CHANGED}"
            );
        }
        for Throw { disk, from, velocity } in trials.into_iter().flatten() {
            assert_eq!(from.x, -18.0 * velocity.x.signum());
            let kind = KINDS.into_iter().find(|kind| (kind.0, kind.1) == (disk.colour, disk.width));
            let (_, _, base) = kind.unwrap_or_else(|| panic!("{disk:?}{TABLES_CHANGED}"));
            assert_eq!(
                disk.worth.points(),
                base * ((velocity.x.abs() + velocity.y) / 2.0) as u32,
                "{TABLES_CHANGED}"
            );
        }
    }
}

#[test]
fn the_worked_examples_score_33_and_7() {
    assert_eq!(Worth::Rounds { base: 3, across: 17, up: 6 }.points(), 33, "{TABLES_CHANGED}");
    assert_eq!(Worth::Timed { factor: 4.5, size: 3 }.points(), 7, "{TABLES_CHANGED}");
}

#[test]
fn the_timed_mode_throws_one_to_four_toward_the_far_corner() {
    for round in 1..=10 {
        let trials = trials(Mode::Timed, round, 3);
        assert_eq!(
            trials.iter().map(Vec::len).collect::<BTreeSet<_>>(),
            (1..=4).collect(),
            "{TABLES_CHANGED}"
        );
        let mut corners = BTreeSet::new();
        for Throw { disk, from, velocity } in trials.into_iter().flatten() {
            let Worth::Timed { factor, .. } = disk.worth else { panic!("{disk:?}") };
            assert!((1.0 + (0.5 * round as f32).min(3.5)..=5.0).contains(&factor), "{TABLES_CHANGED}");
            assert!(
                [2.0, 3.0, 4.0].contains(&disk.width) && disk.colour != DiskColour::Green,
                "{TABLES_CHANGED}"
            );
            assert_eq!(disk.worth.points(), (5.0 * factor / disk.width) as u32, "{TABLES_CHANGED}");
            for (at, speed) in [(from.x, velocity.x), (from.z, velocity.z)] {
                assert!(
                    [1.0, 2.0, 3.0].map(|times| times * factor).contains(&(-speed * at.signum())),
                    "{TABLES_CHANGED}"
                );
            }
            corners.insert((from.x > 0.0, from.z > 0.0));
        }
        assert_eq!(corners.len(), 4);
    }
}

#[test]
fn timed_disks_start_even_and_shrink_in_every_round() {
    let mean_width = |round| {
        let throws: Vec<Throw> =
            (0..25).flat_map(|trial| trials(Mode::Timed, round, trial)).flatten().collect();
        throws.iter().map(|throw| throw.disk.width).sum::<f32>() / throws.len() as f32
    };
    let means: Vec<f32> = (1..=10).map(mean_width).collect();
    assert!((means[0] - 3.0).abs() < 0.02 && means.is_sorted_by(|a, b| a > b), "{means:?}");
}

#[test]
fn every_disk_flies_for_1_2_seconds_or_more() {
    for (mode, rounds) in [(Mode::Rounds(5), 5), (Mode::Timed, 10)] {
        let field = Ruler { mode, seed: 0 }.field();
        for Throw { from, velocity, .. } in (1..=rounds).flat_map(|round| trials(mode, round, 9)).flatten() {
            assert!(field.flight_time(from, velocity) >= 1.2, "{from} {velocity}");
        }
    }
}

#[test]
fn a_flight_of_the_rounds_mode_ends_at_the_floor_or_the_side() {
    let field = Ruler { mode: Mode::Rounds(3), seed: 0 }.field();
    for Throw { from, velocity, .. } in trials(Mode::Rounds(3), 2, 9).into_iter().flatten() {
        let t = field.flight_time(from, velocity);
        let (x, y) = (from.x + velocity.x * t, from.y + velocity.y * t - 4.905 * t * t);
        assert!((20.0 - x.abs()).min(y + 2.0).abs() < 0.001, "({x}, {y})");
    }
}
