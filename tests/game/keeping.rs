//! No game and no result is lost: not by a reload, the menu, a restart or a stray press.

use crate::common::{CLASSIC, Memory, Player, recomputed};
use priests_and_ufos::platform::native::Folder;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::shell::saves::Storage;

const EASY: &str = "game=crossing&priests=1";

fn open(link: &str, storage: &Memory) -> Player {
    Player::open_with(link, [960.0, 540.0], storage.clone())
}

fn phase_and(player: &mut Player, field: &str) -> (String, u64) {
    let state = player.state();
    (state["phase"].as_str().unwrap().into(), state[field].as_u64().unwrap())
}

fn copied(player: &Player) -> &str {
    let codes = player.outputs.iter().rev().find_map(|output| match output {
        Output::Copy { code, .. } => Some(code),
        _ => None,
    });
    codes.unwrap()
}

#[test]
fn a_crossing_outlasts_a_reload_at_any_move_and_still_verifies() {
    let storage = Memory::default();
    for (made, &load) in CLASSIC.iter().enumerate() {
        let mut player = open(["game=crossing&lang=en", "lang=zh&game=crossing"][made % 2], &storage);
        if made > 0 {
            assert_eq!(player.state()["phase"], "paused");
            player.press("resume");
            player.wait(0.5);
            player.settle();
        }
        assert_eq!(player.state()["crossings"], made);
        player.load(load, ["start", "goal"][made % 2]);
        // It is closed in mid-river, with no warning.
        player.press("go");
    }
    let mut player = open("game=crossing", &storage);
    assert!(player.shows("Welcome back"));
    player.press("resume");
    let result = player.finish();
    assert!(result["crossings"] == 11 && result["assisted"] == false && recomputed(&result) == result);
    assert_eq!(
        open("game=crossing", &storage).state()["phase"],
        "ready",
        "a finished game is not offered again"
    );
}

#[test]
fn a_round_comes_back_at_the_very_step_with_its_own_seed() {
    let storage = Memory::default();
    let mut player = open("game=ufo&rounds=1", &storage);
    player.press("start");
    player.wait(4.0);
    player.press("disk");
    player.wait(0.4);
    player.input(Input::Visible(false));
    let mut again = open("game=ufo&rounds=1", &storage);
    assert_eq!(
        (again.recorder().now, &again.recorder().record),
        (player.recorder().now, &player.recorder().record)
    );
    assert_eq!(phase_and(&mut again, "hits"), ("paused".into(), 1));
    assert!(
        again.outputs.iter().all(|output| !matches!(output, Output::Play(_))),
        "what is past is not acted out"
    );
    again.press("resume");
    assert_eq!(again.finish()["pauses"], 1);
}

#[test]
fn each_game_and_link_keeps_its_own() {
    let storage = Memory::default();
    let links = ["game=crossing", "game=crossing&help=off", "game=crossing&seed=7", "game=crossing&seats=3"];
    for (crossings, link) in links.iter().enumerate() {
        let mut player = open(link, &storage);
        assert_eq!(player.state()["phase"], "ready", "{link}");
        player.ferry(&CLASSIC[..=crossings]);
        player.input(Input::Visible(false));
    }
    for (crossings, link) in (1..).zip(links) {
        assert_eq!(phase_and(&mut open(link, &storage), "crossings"), ("paused".into(), crossings));
    }
}

#[test]
fn the_menu_offers_the_game_again_even_with_no_storage() {
    for (button, phase, crossings) in [("continue", "paused", 2), ("play", "ready", 0)] {
        let mut player = Player::open_with("", [960.0, 540.0], Folder(None));
        player.press("play");
        player.wait(0.5);
        player.ferry(&CLASSIC[..2]);
        player.use_tool("menu");
        player.wait(0.5);
        player.press(button);
        assert_eq!(phase_and(&mut player, "crossings"), (phase.into(), crossings));
    }
}

#[test]
fn a_reload_goes_back_to_the_game_or_the_menu_whichever_was_open() {
    let storage = Memory::default();
    let mut player = open("", &storage);
    player.press("timed");
    player.key(Key::Enter);
    player.wait(2.0);
    assert_eq!(open("", &storage).state()["game"], "ufo");
    player.use_tool("menu");
    let mut player = open("", &storage);
    assert_eq!(player.state()["game"], "menu");
    player.press("continue");
    assert!(player.recorder().record.options.describe().contains("mode=timed"));
}

#[test]
fn a_restart_can_be_undone_however_often_it_was_pressed_and_so_can_that() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC[..3]);
    (0..3).for_each(|_| player.key(Key::Char('r')));
    assert_eq!(phase_and(&mut player, "crossings"), ("ready".into(), 0));
    player.ferry(&CLASSIC[..1]);
    player.press("pause");
    for crossings in [3, 1, 3] {
        player.press("undo-restart");
        assert_eq!(phase_and(&mut player, "crossings"), ("paused".into(), crossings));
    }
}

#[test]
fn r_does_nothing_under_the_list_of_keys() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC[..1]);
    [Key::Char('k'), Key::Char('r'), Key::Escape].into_iter().for_each(|key| player.key(key));
    assert_eq!(phase_and(&mut player, "crossings"), ("playing".into(), 1));
}

#[test]
fn firing_past_the_last_saucer_never_presses_a_card() {
    let places = [[480.0, 300.0], [400.0, 340.0], [480.0, 360.0]];
    for (mode, gap, by_key) in
        [("rounds=1", 0.2, true), ("rounds=1", 1.1, false), ("mode=timed", 0.35, false)]
    {
        let mut player = Player::open(&format!("game=ufo&{mode}&seed=7"));
        player.key(Key::Enter);
        for shot in 0..(60.0 / gap) as usize {
            if by_key {
                player.key(Key::Enter)
            } else {
                player.click(places[shot % 3])
            }
            player.wait(gap);
        }
        assert_eq!(player.messages("started").len(), 1);
        assert!(player.recorder().scene.status().steps > 0 && player.state()["round"] == 1, "{mode}");
        player.wait(1.4);
        assert_eq!(player.targets("restart", None).len() + player.targets("next", None).len(), 1);
    }
}

#[test]
fn recent_results_keep_their_codes_and_a_locked_link_lists_only_its_own() {
    let storage = Memory::default();
    let graded = format!("{EASY}&menu=off&help=off");
    let [first, other] = [&graded, "game=crossing&priests=1&seats=3"].map(|link| {
        let mut player = open(link, &storage);
        player.ferry(&[(1, 1)]);
        player.finish()["replay"].clone()
    });
    let mut player = open(&graded, &storage);
    ["pause", "results", "copy-result"].into_iter().for_each(|button| player.press(button));
    assert!(player.targets("copy-result", None).len() == 1 && copied(&player) == first);

    let mut player = open("", &storage);
    ["results", "copy-result"].into_iter().for_each(|button| player.press(button));
    assert!(player.targets("copy-result", None).len() == 2 && copied(&player) == other);
}

#[test]
fn results_last_for_the_page_where_there_is_no_storage() {
    let mut player = Player::open_with(&format!("{EASY}&menu=off"), [960.0, 540.0], Folder(None));
    player.ferry(&[(1, 1)]);
    player.key(Key::Char('r'));
    ["pause", "results", "copy-result"].into_iter().for_each(|button| player.press(button));
    assert_eq!(copied(&player), player.results()[0]["replay"]);
}

#[test]
fn a_damaged_list_is_kept_aside_and_play_goes_on() {
    let storage = Memory::default();
    storage.write("unfinished.json", b"{\"version\":1,\"ga").unwrap();
    open("game=crossing", &storage).ferry(&CLASSIC[..1]);
    assert_eq!(storage.read("unfinished-kept-1.json").unwrap().unwrap(), b"{\"version\":1,\"ga");
    assert_eq!(open("game=crossing", &storage).state()["phase"], "paused");
}

#[test]
fn a_game_out_of_sight_takes_no_keys() {
    let mut player = Player::open(EASY);
    player.ferry(&[(1, 1)]);
    player.wait(3.0);
    player.input(Input::Visible(false));
    player.outputs.clear();
    [Key::Enter, Key::Char('r')].into_iter().for_each(|key| player.input(Input::KeyDown(key)));
    assert!(player.outputs.is_empty() && player.state()["phase"] == "over");
}

#[test]
fn copied_is_said_only_on_success_and_beside_the_mark_of_help() {
    let mut player = Player::open(EASY);
    player.press("solve");
    player.wait(5.0);
    player.press("copy-code");
    assert!(!player.shows("Copied."));
    let code = copied(&player).to_owned();
    player.input(Input::NotCopied(code.clone()));
    player.wait(0.0);
    let on_screen: String =
        player.frame().canvas.captions.iter().map(|line| line.words.replace(' ', "")).collect();
    assert!(on_screen.contains(&code) && !player.shows("Copied."));
    player.press("close");
    player.input(Input::Copied);
    player.wait(0.0);
    assert!(player.shows("Copied.") && player.shows("You used help"));
}
