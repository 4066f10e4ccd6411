//! The example game gets everything from the shell, which does not know it.

#[path = "../../examples/patrol/patrol/mod.rs"]
mod example;

use crate::common::{Memory, Player};
use priests_and_ufos::addons::game::Catalogue;
use priests_and_ufos::replay::rival::Rival;
use priests_and_ufos::shell::input::{Input, Key};

const GAMES: Catalogue = Catalogue(&[example::PATROL]);

fn open(link: &str) -> Player {
    Player::open_among(GAMES, link, [960.0, 540.0], Memory::default())
}

fn hold(player: &mut Player, key: Key, seconds: f64) {
    player.input(Input::KeyDown(key));
    player.wait(seconds);
    player.input(Input::KeyUp(key));
}

fn suspended_patrols(player: &Player) -> usize {
    let jobs = player.recorder().scene.world().actions.jobs();
    jobs.filter(|job| job.suspended && job.action.name() == "Sequence").count()
}

#[test]
fn a_devil_suspends_its_patrol_to_chase_and_an_escape_scores() {
    let mut player = open("");
    hold(&mut player, Key::Right, 0.65);
    player.wait_until(|player| suspended_patrols(player) == 1);
    hold(&mut player, Key::Left, 0.8);
    assert_eq!(player.state()["score"], 1);
    player.wait_until(|player| suspended_patrols(player) == 0);
    assert_eq!(player.state()["phase"], "playing");
}

#[test]
fn it_has_pause_the_xray_an_end_card_and_replays() {
    let mut player = open("game=patrol&xray=on");
    player.press("queue");
    hold(&mut player, Key::Right, 0.9);
    assert!(player.shows("Sequence → devil"));
    player.press("pause");
    let step = player.recorder().now;
    player.wait(5.0);
    assert_eq!(player.recorder().now, step);
    player.press("resume");
    let result = player.finish();
    player.wait(2.0);
    assert!(result["outcome"] == "lost" && player.shows("Escaped from 0 devils."));
    assert_eq!(open(&format!("replay={}", result["replay"])).finish(), result);
}

#[test]
fn a_key_let_go_in_a_pause_stops_the_priest() {
    let mut player = open("game=patrol");
    player.input(Input::KeyDown(Key::Up));
    player.wait(0.2);
    player.input(Input::Pause);
    player.input(Input::KeyUp(Key::Up));
    player.input(Input::Resume);
    player.wait(0.0);
    assert_eq!(player.recorder().scene.world().actions.jobs().count(), 3, "only the patrols");
}

#[test]
fn the_flag_can_be_reached() {
    let mut player = open("game=patrol");
    hold(&mut player, Key::Down, 1.3);
    hold(&mut player, Key::Right, 2.0);
    hold(&mut player, Key::Up, 1.2);
    hold(&mut player, Key::Right, 3.0);
    assert_eq!(player.finish()["outcome"], "won");
}

#[test]
fn its_words_need_no_new_glyph() {
    for link in ["lang=zh", "game=patrol&lang=zh", "lang=en", "game=patrol&lang=en"] {
        for caption in &open(link).frame().canvas.captions {
            let has_glyphs =
                caption.words.chars().all(|character| caption.style.font.glyph(character).is_some());
            assert!(has_glyphs, "{}", caption.words);
        }
    }
}

#[test]
fn a_rival_keeps_the_points_that_come_after_its_last_command() {
    let mut player = open("");
    hold(&mut player, Key::Up, 0.2);
    player.wait(2.25);
    player.input(Input::KeyDown(Key::Right));
    assert_eq!(player.state()["score"], 0);
    player.finish();
    assert_eq!(player.state()["score"], 1);
    assert_eq!(Rival::new(&player.recorder().record).unwrap().final_score(), 1);
}
