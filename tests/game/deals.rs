//! Dealt puzzles: their bands, their variety, and that a seed's deal never changes.

use crate::common::{Player, recomputed};
use priests_and_ufos::games::crossing::crowd::Crowd;
use priests_and_ufos::games::crossing::deal::{Band, Deal, Family};
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::crossing::search::Strategy;
use priests_and_ufos::games::crossing::solver::Graph;
use priests_and_ufos::lab::quiz::puzzles::deal_quiz;
use std::collections::{BTreeMap, BTreeSet};

fn family(puzzle: Puzzle) -> Family {
    (puzzle.everyone.priests, puzzle.everyone.devils, puzzle.seats)
}

fn is_in(band: Band, puzzle: Puzzle) -> bool {
    Graph::search(puzzle).fewest_crossings().is_some_and(|fewest| band.crossings().contains(&fewest))
}

fn deals(band: Band) -> Vec<Puzzle> {
    (0..300).map(|seed| Deal { band, seed }.puzzle("")).collect()
}

fn numbers(puzzle: Puzzle) -> [u32; 5] {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = puzzle.everyone;
    [priests, devils, puzzle.seats, priest_rowers, devil_rowers]
}

#[test]
fn each_band_lists_just_the_families_that_have_a_puzzle_in_it() {
    let mut puzzles = Vec::new();
    for (priests, devils) in (2..=6).flat_map(|priests| (2..=priests).map(move |devils| (priests, devils))) {
        for rowers in Crowd::new(priests, devils).parts(priests + devils) {
            let with_seats =
                |seats| Puzzle::new(priests, devils, seats).with_rowers(rowers.priests, rowers.devils);
            puzzles.extend([2, 3].map(with_seats));
        }
    }
    for band in Band::ALL {
        let in_band: Vec<Puzzle> = puzzles.iter().copied().filter(|&puzzle| is_in(band, puzzle)).collect();
        let families: BTreeSet<Family> = in_band.iter().copied().map(family).collect();
        assert!(families.iter().eq(band.families()), "{band:?}: {families:?}");
        assert!(in_band.len() > 160, "{band:?}");
    }
}

#[test]
fn each_band_deals_100_different_puzzles_in_300_seeds_and_favours_no_family() {
    for band in Band::ALL {
        let deals = deals(band);
        assert!(deals.iter().all(|&puzzle| is_in(band, puzzle)));
        let different = deals.iter().collect::<BTreeSet<_>>().len();
        let mut by_family = BTreeMap::new();
        deals.iter().for_each(|&puzzle| *by_family.entry(family(puzzle)).or_insert(0) += 1);
        assert!(different >= 100, "{band:?}: {different}");
        assert!(by_family.len() == band.families().len() && by_family.values().all(|&count| count <= 55));
    }
}

fn checksum(puzzles: Vec<Puzzle>) -> u32 {
    let bytes: Vec<u8> = puzzles.into_iter().flat_map(numbers).map(|number| number as u8).collect();
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes)
}

/// If this fails, released links and replay codes have changed their meaning.
#[test]
fn a_seed_deals_what_it_always_has() {
    let sevens = Band::ALL.map(|band| numbers(Deal { band, seed: 7 }.puzzle("")));
    let checksums = Band::ALL.map(|band| checksum(deals(band)));
    assert_eq!(sevens, [[4, 2, 3, 1, 2], [5, 4, 3, 0, 2], [6, 3, 2, 6, 2]]);
    assert_eq!(checksums, [3_673_419_327, 3_891_757_138, 2_318_000_764]);
}

#[test]
fn a_seed_deals_the_quiz_that_it_always_has() {
    let checksums = Strategy::ALL.map(|strategy| {
        let deals = Band::ALL.into_iter().flat_map(|band| (0..20).map(move |seed| Deal { band, seed }));
        checksum(deals.map(|deal| deal_quiz(deal, strategy, "")).collect())
    });
    assert_eq!(checksums, [1_391_260_394, 2_209_662_174, 210_742_140, 4_078_349_806]);
}

#[test]
fn a_class_on_one_seed_gets_different_problems() {
    let deal = Deal { band: Band::Medium, seed: 7 };
    let class: BTreeSet<Puzzle> = (0..40).map(|number| deal.puzzle(&format!("2133{number:04}"))).collect();
    let families: BTreeSet<Family> = class.iter().copied().map(family).collect();
    assert!(class.len() >= 30 && families.len() >= 8, "{class:?}");
}

#[test]
fn a_dealt_result_names_its_band_and_seed_and_can_be_verified() {
    let mut player = Player::open("game=crossing&deal=easy&seed=7");
    assert!(player.shows("Easy deal 7"));
    player.press("solve");
    let result = player.finish();
    let options = &result["options"];
    assert!(options["deal"] == "easy" && options["seed"] == 7 && options["priests"].is_null(), "{options}");
    assert_eq!((&recomputed(&result), &result["outcome"]), (&result, &"won".into()));

    player.wait(3.0);
    player.press("next");
    assert!(player.shows("Easy deal") && !player.shows("Easy deal 7 "));
}

#[test]
fn todays_puzzle_is_the_same_whatever_the_seed_and_each_press_deals_another() {
    let opened = |link: &str, presses: &[&str]| {
        let mut player = Player::open(link);
        ["puzzles", "deals"].iter().chain(presses).chain(&["play"]).for_each(|name| player.press(name));
        player.recorder().record.options.describe()
    };
    assert_eq!(opened("seed=1", &[]), opened("seed=2", &["deal", "today"]));
    let [first, second] = [opened("", &["deal"]), opened("", &["deal", "deal"])];
    assert!(first.contains("deal=easy") && second.contains("deal=easy") && first != second);
}

#[test]
fn the_chooser_shows_the_deal_that_a_student_will_play() {
    let mut player = Player::open("student=21330001");
    ["puzzles", "deals"].into_iter().for_each(|name| player.press(name));
    for _ in 0..6 {
        let at = player.targets("deal", None)[2];
        player.click(at);
        player.wait(0.0);
        let mut captions = player.frame().canvas.captions.iter().map(|caption| &caption.words);
        let seed = captions.find_map(|words| words.strip_prefix("Hard deal ")?.parse().ok()).unwrap();
        let fewest = Graph::search(Deal { band: Band::Hard, seed }.puzzle("21330001")).fewest_crossings();
        assert!(player.shows(&format!("done in {} crossings", fewest.unwrap())), "{seed}");
    }
}
