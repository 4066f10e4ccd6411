//! A million seeded random inputs at the real director.

mod browser;
mod checks;
mod player;
mod reached;

use crate::common::recomputed;
use browser::Browser;
use checks::{check_figures, check_frame, check_pool, check_saved};
use player::Monkey;
use reached::Reached;

const INPUTS_A_SITTING: u32 = 2500;
const SITTINGS_A_TEST: u64 = 100;

fn sitting(seed: u64, reached: &mut Reached) {
    let mut monkey = Monkey::new(seed);
    let link = monkey.link();
    println!("sitting {seed}: {link}");
    let mut browser = Browser::open(&link, &mut monkey);
    for _ in 0..INPUTS_A_SITTING {
        if monkey.one_in(2000) {
            browser.reload(&mut monkey);
            reached.note_reload(browser.player());
        }
        if monkey.one_in(1000) {
            browser.switch_tabs(&mut monkey);
        }
        let player = browser.player();
        let input = monkey.input(player.frame());
        reached.note_input(&input, player);
        player.input(input);
        check_pool(player);
        if monkey.one_in(6) {
            player.draw_after(monkey.wait());
            check_figures(player);
            check_frame(player);
        }
    }
    let results = browser.results();
    for result in &results {
        assert_eq!(&recomputed(result), result);
        assert!(result["assisted"] == false || link.contains("help=on"));
        reached.note_result(result);
    }
    check_saved(&results, &browser.storage);
}

fn quarter(number: u64) {
    let mut reached = Reached::default();
    (0..SITTINGS_A_TEST).for_each(|seed| sitting(4 * seed + number, &mut reached));
    assert_eq!(reached.missing(), [""; 0], "the monkey never came to these");
}

// Four tests, so that they run side by side.

#[test]
fn the_game_survives_the_first_quarter_million() {
    quarter(0);
}

#[test]
fn the_game_survives_the_second_quarter_million() {
    quarter(1);
}

#[test]
fn the_game_survives_the_third_quarter_million() {
    quarter(2);
}

#[test]
fn the_game_survives_the_fourth_quarter_million() {
    quarter(3);
}
