//! The X-ray tells the truth, and changes nothing.

mod common;

use common::{CLASSIC, Player, recomputed};
use priests_and_ufos::engine::texts::Language;
use priests_and_ufos::shell::input::Key;
use priests_and_ufos::shell::xray::sections::{Row, SECTIONS};
use serde_json::Value;

fn rows(player: &Player, name: &str, room: usize) -> Vec<Row> {
    (SECTIONS.iter().find(|section| section.name == name).unwrap().rows)(player.session(), Language::En, room)
}

#[test]
fn the_queue_shows_a_sequence_as_a_tree_with_its_progress() {
    let mut player = Player::open("game=crossing&xray=on");
    player.choose("priest", None);
    player.wait(0.3);
    let queue = rows(&player, "queue", 20);
    let tree: Vec<_> = queue.iter().map(|row| (row.indent, row.words.as_str())).collect();
    let heading = "0 queued, 1 running, 0 just finished";
    assert_eq!(tree, [(0, heading), (0, "#1 Sequence → priest 0"), (1, "MoveTo"), (1, "MoveTo")]);
    assert!(queue[2].progress == Some(1.0) && queue[3].progress < Some(1.0));
    assert!(player.shows(heading));
}

#[test]
fn the_trail_runs_from_the_press_to_the_verdict() {
    let mut player = Player::open("game=crossing&xray=on");
    player.ferry(&[(1, 0)]);
    let trail = rows(&player, "trail", 5);
    let stations: Vec<_> = trail.iter().map(|row| row.aside.as_str()).collect();
    assert_eq!(stations, ["UserGUI", "IUserAction", "SSActionManager", "ISSActionCallback", "Judge"]);
    assert!(trail[4].words.contains("Lost"));
}

#[test]
fn the_pool_and_the_flights_agree_with_the_disks_drawn_and_the_points_scored() {
    for mode in ["rounds", "timed", "rounds&motion=physics"] {
        let mut player = Player::open(&format!("game=ufo&xray=on&seed=7&mode={mode}"));
        player.press("start");
        for _ in 0..3 {
            player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
            while player.frame().targets.hitboxes.len() > 1 {
                player.press("disk");
            }
            let counts = player.session().scene.inspect().counts();
            let pool = rows(&player, "pool", 20);
            assert_eq!(pool[0].words, format!("1 used, {} free", counts.created - 1));
            assert_eq!(
                pool[1].words,
                format!("{} ever created, {} handed out", counts.created, counts.handed_out)
            );
            player.wait(0.1);
            let flight = rows(&player, "flight", 20).pop().unwrap();
            let before = player.session().scene.status().score;
            player.press("disk");
            let scored = player.session().scene.status().score - before;
            assert!(flight.aside.ends_with(&format!(" = {scored}")), "{}", flight.aside);
        }
    }
}

#[test]
fn thousands_of_rows_are_summarised() {
    let mut player = Player::open("game=ufo&mode=swarm&disks=5000&xray=on");
    player.wait(0.1);
    assert!(player.shows("5000 running") && player.frame().canvas.captions.len() < 100);
}

fn without(mut result: Value, fields: &[&str]) -> Value {
    result.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
    result
}

#[test]
fn a_game_with_the_xray_open_ends_the_same_but_assisted() {
    for link in ["game=crossing", "game=ufo&rounds=1", "game=ufo&rounds=1&motion=physics"] {
        let [closed, open] = ["off", "on"].map(|xray| {
            let mut player = Player::open(&format!("{link}&seed=7&xray={xray}"));
            if link == "game=crossing" {
                player.ferry(&CLASSIC);
            }
            let result = player.hunt();
            assert!(result["assisted"] == (xray == "on") && recomputed(&result) == result);
            without(result, &["assisted", "replay"])
        });
        assert_eq!(closed, open);
    }
}

#[test]
fn single_steps_and_quarter_speed_change_no_outcome() {
    let [plain, quarter, stepped] = ["queue", "quarter", "freeze"].map(|button| {
        let mut player = Player::open("game=crossing&priests=2&seed=7&xray=on");
        player.press(button);
        player.press("solve");
        player.wait_until(|player| {
            if button == "freeze" {
                let before = player.session().now;
                player.key(Key::Char('.'));
                assert_eq!(player.session().now, before + 1);
            }
            player.session().scene.ending().is_some()
        });
        without(recomputed(&player.finish()), &["replay"])
    });
    assert!(plain["outcome"] == "won" && plain == quarter && plain == stepped);
}
