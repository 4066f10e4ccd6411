//! What the screens tell the player is true, and can be seen.

use crate::common::{CLASSIC, DATE, Memory, Player, recomputed, recorded};
use priests_and_ufos::engine::{Rect, Vec2, vec2};
use priests_and_ufos::games::crossing::journey::JOURNEY;
use priests_and_ufos::games::{crossing, ufo};
use priests_and_ufos::graphics::date::Date;
use priests_and_ufos::graphics::frame::{Graphic, Sprite};
use priests_and_ufos::graphics::layout::Area;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;

const WIDE: [f32; 2] = [960.0, 540.0];
/// 23:59:30 on 31 December 2027, by UTC.
const NEW_YEARS_EVE: f64 = 1_830_297_570.0;

fn press_all(player: &mut Player, buttons: &[&str]) {
    for button in buttons {
        player.press(button);
        player.wait(0.5);
    }
}

#[test]
fn a_shot_at_a_new_saucer_says_why_it_missed_on_the_screen_and_in_the_xray() {
    let mut player =
        Player::open_with("game=ufo&rounds=1&seed=7&xray=on", [1366.0, 768.0], Memory::default());
    assert!(player.shows("until its ring closes"));
    press_all(&mut player, &["trail", "start"]);
    player.wait_until(|player| !player.frame().targets.cloaked_hitboxes.is_empty());
    assert!(!player.shows("until its ring closes"));
    let frame = player.frame();
    player.click((frame.targets.cloaked_hitboxes[0].at * frame.info.zoom).into());
    player.wait(0.1);
    assert!(player.shows("You cannot hit a saucer until its ring closes"));
    assert!(player.shows("disk 0 cannot be hit") && !player.shows("no disk is there"));
    let result = player.finish();
    assert!(result["shots"] == 1 && result["hits"] == 0 && recomputed(&result) == result);
    assert!(!Player::open("game=ufo&ammo=off").shows("ring"), "the course's rule has no cloak");
}

#[test]
fn the_timed_start_card_gives_points_by_size_alone() {
    let player = Player::open("game=ufo&mode=timed");
    let saucers =
        [ufo::art::SAUCER_BLUE, ufo::art::SAUCER_GREEN, ufo::art::SAUCER_RED, ufo::art::SAUCER_WHITE];
    let samples = player.frame().canvas.graphics.iter().filter_map(|graphic| match graphic {
        Graphic::Sprite(sprite) => saucers.iter().position(|&saucer| saucer == sprite.picture),
        _ => None,
    });
    assert_eq!(samples.collect::<Vec<_>>(), [3, 3, 3]);
    assert!(player.shows("1–6 points 2–8 points 3–12 points") && player.shows("Colour does not matter"));
}

#[test]
fn days_become_calendar_dates() {
    let dates = [(0, 1970, 1, 1), (11_016, 2000, 2, 29), (21_183, 2027, 12, 31), (47_541, 2100, 3, 1)];
    for (days, year, month, day) in dates {
        assert_eq!(Date::from_days(days), Date { year, month, day });
    }
}

#[test]
fn todays_games_show_their_date_and_change_at_midnight() {
    for (way_there, way_to_play) in [(&[][..], &["today"][..]), (&["puzzles", "deals"], &["today", "play"])] {
        DATE.set(NEW_YEARS_EVE);
        let mut player = Player::open("");
        press_all(&mut player, way_there);
        assert!(player.shows("Dec 31"));
        let wait = player.app.seconds_until_the_date_changes().unwrap();
        assert!((29.9..=30.0).contains(&wait), "{wait}");
        DATE.set(DATE.get() + wait);
        player.draw_after(wait);
        assert!(player.shows("Jan 1"));
        press_all(&mut player, way_to_play);
        assert!(player.recorder().record.options.describe().contains("seed=21184"));
        assert_eq!(player.app.seconds_until_the_date_changes(), None);
    }
}

#[test]
fn the_rules_stay_until_the_boat_sails_and_are_then_behind_pause() {
    const RULE: &str = "Devils must never outnumber priests";
    let mut player = Player::open("game=crossing");
    player.load((1, 1), "start");
    assert!(player.shows(RULE));
    player.press("go");
    assert!(!player.shows(RULE));
    press_all(&mut player, &["pause", "rules"]);
    assert!(player.shows(RULE));
}

/// The fraction of a sprite that lies under the panel on which `words` are written.
fn hidden_by(words: &str, sprite: &Sprite, player: &Player) -> f32 {
    let canvas = &player.frame().canvas;
    let caption = canvas.captions.iter().find(|caption| caption.words.contains(words)).expect(words);
    let panel = canvas.graphics[..caption.layer].iter().rev().find_map(|graphic| match *graphic {
        Graphic::Panel { area, .. } => Some(area),
        _ => None,
    });
    let around = Rect::around(sprite.at, Vec2::splat(6.0 * sprite.down.length()));
    let grid = (0..3600)
        .map(|cell| around.point() + around.size() * vec2((cell % 60) as f32, (cell / 60) as f32) / 60.0);
    let drawn: Vec<Vec2> = grid.filter(|&point| sprite.covers(point)).collect();
    drawn.iter().filter(|&&point| panel.unwrap().contains(point)).count() as f32 / drawn.len() as f32
}

#[test]
fn the_opening_card_leaves_the_flag_in_view_and_a_hint_leaves_the_figures_in_view() {
    let mut faults = Vec::new();
    for stop in [0, 3, 12, 14] {
        for size in [
            [320.0, 480.0],
            [360.0, 560.0],
            [390.0, 664.0],
            [568.0, 320.0],
            [844.0, 390.0],
            WIDE,
            [1366.0, 768.0],
        ] {
            let link =
                format!("game=crossing&{}", JOURNEY[stop].settings.options().describe().replace(' ', "&"));
            let mut player = Player::open_with(&link, size, Memory::default());
            let mut check = |words, player: &Player, with_flag: bool| {
                let figures =
                    player.frame().targets.controls.iter().filter(|control| control.drop_area.is_some());
                let flag = player
                    .frame()
                    .canvas
                    .sprites
                    .iter()
                    .filter(|sprite| with_flag && sprite.picture == crossing::art::FLAG);
                let sprites = figures.map(|figure| &figure.shape[0]).chain(flag);
                let worst = sprites.map(|sprite| hidden_by(words, sprite, player)).fold(0.0, f32::max);
                if worst > 0.2 {
                    faults.push(format!("stop {} at {size:?}: \"{words}\" hides {worst}", stop + 1));
                }
            };
            check("Take everyone", &player, true);
            for _ in 0..2 {
                player.key(Key::Char('h'));
                check("left.", &player, false);
                player.key(Key::Char('s'));
                player.wait(1.0);
                player.key(Key::Char('s'));
                player.settle();
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_result_has_its_name_mark_and_date_and_can_be_watched_where_the_player_may_leave() {
    for (link, lines, may_watch) in [
        ("game=crossing", ["4 · Classic", "Mark 100 · Dec 31, 2027, 23:59 UTC"], true),
        ("game=crossing&lang=zh&menu=off", ["4 · 经典", "成绩 100 · 2027年12月31日 23:59 UTC"], false),
    ] {
        DATE.set(NEW_YEARS_EVE);
        let mut player = Player::open(link);
        player.ferry(&CLASSIC);
        let result = player.finish();
        player.input(Input::Restart);
        player.wait(2.0);
        press_all(&mut player, &["pause", "results", "copy-result-link"]);
        assert!(lines.iter().all(|line| player.shows(line)) && !player.shows("priests="));
        let is_its_link = |output: &Output| matches!(output, Output::Copy { code, as_link: true } if result["replay"] == **code);
        assert!(player.outputs.iter().any(is_its_link));
        assert_eq!(player.targets("watch-result", None).len(), usize::from(may_watch));
        if may_watch {
            player.press("watch-result");
            assert!(player.frame().info.playback);
            assert_eq!(player.finish(), result);
        }
    }
}

#[test]
fn a_challenge_shows_the_score_to_beat_before_the_start() {
    let rival = recorded().remove(7);
    let mut player = Player::open(&format!("replay={}", rival["replay"]));
    player.press("challenge");
    assert!(player.shows(&format!("Score to beat: {} ", rival["score"])));
}

#[test]
fn steady_tapping_shows_the_cleared_round_but_cannot_press_its_button() {
    let mut player = Player::open("game=ufo&mode=timed&seed=7");
    player.press("start");
    while player.is_aiming() {
        player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
        player.press("disk");
    }
    for y in (0..20).map(|row| 250.0 + 8.0 * row as f32) {
        player.wait(0.8);
        assert!(player.shows("Round 1 cleared") && player.shows("Stop tapping"));
        player.click([480.0, y]);
        player.key(Key::Enter);
    }
    player.wait(1.4);
    assert!(player.state()["round"] == 1 && !player.shows("Stop tapping"));
    player.press("next");
    assert_eq!(player.state()["round"], 2);
}

#[test]
fn steady_tapping_after_the_end_is_told_to_stop() {
    let mut player = Player::open("game=ufo&mode=timed&seed=7");
    player.press("start");
    for _ in 0..20 {
        player.click([480.0, 520.0]);
        player.wait(0.3);
    }
    assert!(player.shows("The game is over. Stop tapping"));
    player.wait(1.4);
    assert!(player.shows("Play again") && !player.shows("Stop tapping"));
}

#[test]
fn the_list_of_keys_has_every_key_of_the_river_the_lab_the_swarm_and_the_xray() {
    for (link, page) in [
        ("game=crossing", 1),
        ("game=crossing&search=bfs", 2),
        ("game=ufo&mode=swarm", 3),
        ("game=ufo&xray=on", 4),
    ] {
        let mut player = Player::open(link);
        let keys: Vec<char> =
            player.frame().targets.controls.iter().filter_map(|control| control.key).collect();
        player.key(Key::Char('k'));
        player.input(Input::Activate(format!("keys-page-{page}")));
        player.wait(0.0);
        let listed: Vec<&str> =
            player.frame().canvas.captions.iter().flat_map(|caption| caption.words.split(' ')).collect();
        assert!(keys.len() >= 2);
        for key in keys {
            let name = key.to_string().to_uppercase().replace('<', "PgUp").replace('>', "PgDn");
            assert!(listed.contains(&name.as_str()), "{link}: {name}");
        }
    }
}

fn type_id(player: &mut Player, id: &str) {
    press_all(player, &["pause", "change-id"]);
    (0..50).for_each(|_| player.input(Input::Text(None)));
    id.chars().for_each(|character| player.input(Input::Text(Some(character))));
    player.wait(0.0);
    player.key(Key::Enter);
    player.wait(0.5);
}

#[test]
fn a_typed_id_is_shown_as_typed_and_can_be_changed_without_losing_a_game() {
    let mut player =
        Player::open_typing("0042", "game=crossing&student=ask&menu=off", WIDE, Memory::default());
    player.ferry(&[(1, 1)]);
    assert!(player.shows("ID 0042"));
    type_id(&mut player, "a&b");
    assert!(player.shows("That is not an ID"));
    player.input(Input::Resume);
    player.wait(0.0);
    type_id(&mut player, "S7");
    assert!(player.shows("ID S7") && player.state()["crossings"] == 0);
    player.ferry(&CLASSIC);
    assert_eq!(player.finish()["options"]["student"], "S7");
    player.input(Input::Restart);
    player.wait(2.0);
    type_id(&mut player, "42");
    assert!(player.shows("ID 42") && player.state()["crossings"] == 1);
}

#[test]
fn an_id_from_a_link_or_a_course_site_is_shown_but_cannot_be_changed() {
    for link in ["game=ufo&student=007", "game=ufo&student=ask&student=007"] {
        let mut player = Player::open_with(link, [320.0, 480.0], Memory::default());
        press_all(&mut player, &["start"]);
        assert!(player.shows("ID 007"));
        player.press("pause");
        assert!(player.shows("ID 007") && player.targets("change-id", None).is_empty());
    }
}
