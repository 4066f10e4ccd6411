//! The search quiz, played through the real screen.

use crate::common::binary::run;
use crate::common::quiz::{answer, cards, play, restart, right_card};
use crate::common::{ENTROPY, GAMES, Memory, Player, recomputed, recorded};
use priests_and_ufos::addons::options::TRY;
use priests_and_ufos::games::crossing::deal::{Band, Deal};
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::crossing::search::Strategy;
use priests_and_ufos::games::crossing::settings::Source;
use priests_and_ufos::graphics::frame::Graphic;
use priests_and_ufos::graphics::style::Style;
use priests_and_ufos::lab::quiz::exam::Exam;
use priests_and_ufos::lab::quiz::marking::wrong_answers;
use priests_and_ufos::lab::quiz::puzzles::quiz_puzzle;
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::record::Replay;
use priests_and_ufos::shell::input::{Input, Key};
use proptest::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;

/// The link of the teacher's "Search quiz".
const PRESET: &str = "game=crossing&deal=medium&search=bfs&quiz=on&seed=7&help=off&menu=off&student=ask";

/// Opens a link in a new tab, and closes the card that a saved game opens with.
fn open_tab(link: &str, storage: &Memory) -> Player {
    ENTROPY.set(ENTROPY.get() + 1);
    let mut player = Player::open_with(link, [960.0, 540.0], storage.clone());
    player.input(Input::Resume);
    player.draw_after(0.0);
    player
}

fn try_number(player: &Player) -> Option<u32> {
    player.recorder().record.options.given(&TRY)
}

#[test]
fn the_tree_shows_no_frontier_state_until_the_answer() {
    let question_marks = |player: &Player| {
        let mark = Style::body(1.0).font.glyph('?').unwrap().picture;
        let window = player.frame().targets.drag_area.unwrap();
        let is_a_mark = |graphic: &&Graphic| matches!(graphic, Graphic::Glyph { picture, at, .. } if *picture == mark && window.contains(*at));
        player.frame().canvas.graphics.iter().filter(is_a_mark).count()
    };
    let mut player = Player::open("game=crossing&search=bfs&quiz=on&deal=easy");
    player.press("fit");
    assert_eq!(player.state()["frontier"], question_marks(&player));
    player.press("frontier");
    assert_eq!(question_marks(&player), 0);
}

#[test]
fn a_mistake_marks_the_chosen_state_and_the_right_one_and_costs_ten() {
    let mut player = Player::open("game=crossing&search=dfs&quiz=on&deal=easy");
    let first = cards(&player);
    let right = right_card("dfs", &first);
    let (right, wrong) = (&first[right], &first[(right + 1) % 4]);
    player.click(wrong.at);
    player.wait(0.5);
    assert!(player.shows(&format!("You chose no. {}, but no. {} was", wrong.added, right.added)));
    for (card, mark) in [(right, "Correct"), (wrong, "Your choice")] {
        assert!(player.shows(&format!("no. {} g={}  h={} {mark}", card.added, card.g, card.h)), "{mark}");
    }
    player.press("next");
    let result = play(&mut player, |_, cards| right_card("dfs", cards));
    assert_eq!((&result["right"], &result["marked"], &result["mark"]), (&json!(9), &json!(10), &json!(90)));
    assert_eq!(recomputed(&result), result);
}

#[test]
fn a_double_tap_gives_one_answer_wherever_its_second_half_lands() {
    for size in [[320.0, 480.0], [390.0, 664.0], [480.0, 320.0], [960.0, 540.0]] {
        let mut player =
            Player::open_with("game=crossing&search=bfs&quiz=on&deal=easy", size, Memory::default());
        for (answers, [across, down]) in (1..).zip([[0.0, 0.0], [15.0, 0.0], [0.0, 30.0], [0.0, -30.0]]) {
            for button in ["frontier", "next"] {
                let [x, y] = *player.targets(button, None).last().unwrap();
                // The second tap comes before any frame, and the third after one.
                player.click([x, y]);
                for _ in 0..2 {
                    player.click([x + across, y + down]);
                    player.wait(0.1);
                }
                player.wait(0.5);
                assert_eq!(player.state()["marked"], answers, "{size:?} {button}");
                assert_eq!(cards(&player).is_empty(), button == "frontier");
            }
        }
    }
}

#[test]
fn the_keyboard_goes_from_an_answer_to_next_and_back_to_the_answers() {
    let mut player = Player::open("game=crossing&search=bfs&quiz=on&deal=easy");
    player.key(Key::Tab);
    for _ in 0..9 {
        for name in ["frontier", "next"] {
            assert_eq!(player.app.mirror().focused.map(|id| id.name), Some(name));
            player.key(Key::Enter);
        }
    }
    assert_eq!(player.state()["marked"], 9);
}

#[test]
fn the_teachers_link_accepts_every_try_and_no_link_chooses_one() {
    let mut player = Player::open(&format!("{PRESET}&student=S1&try=5"));
    let mut table = String::from("ID,Code\n");
    let mut tries = BTreeSet::from([Some(5), None]);
    for _ in 0..3 {
        assert!(tries.insert(try_number(&player)));
        let result = play(&mut player, |_, cards| right_card("bfs", cards));
        let code = result["replay"].as_str().unwrap();
        table += &format!("S1,{code}\n");
        let verify = |link: &str| run(&["verify", code, "--expect", link, "--json"], b"");
        assert_eq!(verify(PRESET).rows()[0]["mark"], 100);
        for other in [PRESET.replace("seed=7", "seed=8"), PRESET.replace("medium", "easy")] {
            assert_eq!(verify(&other).exit, 1);
        }
        restart(&mut player);
    }
    let marks = run(&["grade", "-", "--expect", PRESET], table.as_bytes());
    assert!(marks.exit == 0 && marks.out.contains(",100"), "{}", marks.out);
    assert!(player.frame().info.best.is_some(), "all tries share one best");
}

#[test]
fn a_reload_goes_on_with_the_same_try() {
    let (link, storage) = (format!("{PRESET}&student=S1"), Memory::default());
    let mut player = open_tab(&link, &storage);
    for _ in 0..3 {
        let card = cards(&player).remove(0);
        answer(&mut player, &card);
    }
    let mut again = open_tab(&link, &storage);
    again.press("next");
    assert_eq!((cards(&again), &again.state()["right"]), (cards(&player), &player.state()["right"]));
}

proptest! {
    #![proptest_config(crate::common::seeded(24))]

    #[test]
    fn no_question_can_be_answered_twice_with_two_tabs(moves in prop::collection::vec((0..2usize, 0..12u32), 60)) {
        let (link, storage) = (format!("{PRESET}&student=S1"), Memory::default());
        let mut tabs = [open_tab(&link, &storage), open_tab(&link, &storage)];
        let mut answered = BTreeSet::new();
        for (tab, action) in moves {
            let player = &mut tabs[tab];
            player.draw_after(0.5);
            match action {
                0 => *player = open_tab(&link, &storage),
                1 => player.input(Input::Restart),
                2 => {
                    player.key(Key::Escape);
                    let undo = player.frame().targets.enabled().find(|control| control.id.name == "undo-restart");
                    if let Some(at) = undo.map(|control| control.area.center()) {
                        player.click(at.into());
                    }
                    player.input(Input::Resume);
                }
                _ => {
                    let before = (try_number(player), player.recorder().command_count());
                    match cards(player).first() {
                        Some(card) => player.click(card.at),
                        None => player.key(Key::Enter),
                    }
                    let is_an_answer = (try_number(player), player.recorder().command_count()) == (before.0, before.1 + 1);
                    if is_an_answer && !player.app.director.is_paused() {
                        prop_assert!(answered.insert(before));
                    }
                }
            }
        }
    }

    #[test]
    fn every_accepted_puzzle_gives_ten_questions_with_one_right_choice_each(
        priests in 2..9u32, fewer in 0..4u32, seats in 2..5u32, rowers in 1..9u32, number: u32,
    ) {
        let devils = priests.saturating_sub(fewer);
        let puzzle = Puzzle::new(priests, devils, seats).with_rowers(rowers.min(priests), rowers.min(devils));
        for strategy in Strategy::ALL.into_iter().filter(|&strategy| quiz_puzzle(puzzle, strategy, true).is_ok()) {
            let mut exam = Exam::new(Source::Numbers(puzzle), strategy, number);
            for _ in 0..10 {
                let (wrong, choices) = (wrong_answers(&exam.question.search), exam.question.choices.clone());
                prop_assert_eq!(choices.iter().filter(|index| !wrong.contains(index)).count(), 1);
                prop_assert!(choices.len() >= 3 && exam.answer(choices[0]).is_ok());
            }
            prop_assert!(exam.is_over());
        }
    }
}

#[test]
fn a_try_number_gives_the_questions_that_it_always_has() {
    let deals = Band::ALL.map(|band| Source::Deal(Deal { band, seed: 0 }));
    let checksums = Strategy::ALL.map(|strategy| {
        let mut text = String::new();
        for source in deals.into_iter().chain([Source::Numbers(Puzzle::new(4, 3, 3))]) {
            for number in 0..10 {
                let mut exam = Exam::new(source, strategy, number);
                while !exam.is_over() {
                    text += &format!("{:?}", exam.question.choices);
                    text += &exam.answer(exam.question.choices[0]).unwrap().right.to_string();
                }
            }
        }
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes())
    });
    assert_eq!(checksums, [496_448_957, 2_409_969_012, 922_459_435, 3_568_478_129]);
}

#[test]
fn a_quiz_from_before_tries_plays_back_verifies_and_can_be_finished() {
    let old = recorded().into_iter().find(|result| result["options"]["quiz"] == "on").unwrap();
    let code = old["replay"].as_str().unwrap();
    assert_eq!(Player::open(&format!("replay={code}")).finish()["mark"], old["mark"]);
    let link = "game=crossing&search=bfs&quiz=on&seed=11&help=off&menu=off";
    assert_eq!(run(&["verify", code, "--expect", link], b"").exit, 0);

    let mut replay = Replay::decode(code, GAMES).unwrap();
    replay.entries.truncate(1);
    let saved = json!({ "version": 1, "games": [{
        "link": Link::parse(link, GAMES).unwrap().identity(GAMES), "key": "crossing", "code": replay.encode(),
        "step": replay.entries[0].0, "is_open": true, "rival": null,
    }] });
    let storage = Memory::default();
    storage.0.borrow_mut().insert("unfinished.json".into(), saved.to_string().into());
    let mut player = open_tab(link, &storage);
    player.press("next");
    let result = play(&mut player, |_, cards| right_card("bfs", cards));
    assert_eq!(
        (&result["options"], &result["marked"], &result["mark"]),
        (&old["options"], &json!(5), &json!(100))
    );
}

#[test]
fn options_that_make_no_quiz_are_refused_with_the_cause() {
    for (link, cause) in [
        ("quiz=on", "needs search="),
        ("quiz", "needs search="),
        ("search=bfs&time=60", "no time limit"),
        ("search=bfs&quiz=on&priests=1&devils=0", "too small"),
        ("search=astar&quiz=on&priests=1&devils=0", "too small"),
        ("search=astar&quiz=on&priests=3", "tie"),
    ] {
        let problem = Link::parse(&format!("game=crossing&{link}"), GAMES).unwrap_err();
        assert!(problem.describe(Default::default()).contains(cause), "{link}");
    }
    let many_ties = "priests=12&devils=10&seats=6&priest-rowers=6&devil-rowers=5";
    assert_eq!(cards(&Player::open(&format!("game=crossing&search=astar&quiz=on&{many_ties}"))).len(), 4);
}
