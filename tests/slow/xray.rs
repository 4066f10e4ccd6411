//! The X-ray tells the whole truth, stays out of the way, and changes nothing.

use crate::common::{CLASSIC, Memory, Player, recomputed, seeded};
use priests_and_ufos::addons::inspect::{DIRECTOR, Message};
use priests_and_ufos::engine::pool::Slots;
use priests_and_ufos::games::ufo::factory::{DiskFactory, MAX_FREE_SLOTS};
use priests_and_ufos::games::ufo::ruler::{Disk, DiskColour, Worth};
use priests_and_ufos::graphics::frame::Graphic;
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::pacing::Wake;
use proptest::prelude::*;
use serde_json::Value;

fn messages(player: &Player) -> Vec<Message> {
    let log = &player.app.xray.log;
    (log.oldest()..=log.newest()).map(|number| *log.get(number).unwrap()).collect()
}

/// The words of the messages after the first `skipped`.
fn story(player: &Player, skipped: usize) -> Vec<String> {
    messages(player)[skipped..].iter().map(|message| message.say(Language::En)).collect()
}

/// Who sent each message after the first `skipped`, and to whom.
fn arrows(player: &Player, skipped: usize) -> Vec<(&'static str, &'static str)> {
    messages(player)[skipped..]
        .iter()
        .map(|message| (message.from.course_name, message.to.course_name))
        .collect()
}

fn key(player: &mut Player, character: char) {
    player.key(Key::Char(character));
}

fn shows_message(player: &Player, number: usize) -> bool {
    player.shows(&format!("Message {number} of"))
}

/// A round in which one disk has flown for long enough to be hit.
fn with_a_disk_up(more: &str) -> Player {
    let mut player = Player::open(&format!("game=ufo&seed=7&{more}"));
    player.press("start");
    player.wait_until(|player| player.recorder().scene.world().objects.counts().in_use == 1);
    player.wait(0.6);
    player
}

#[test]
fn a_frozen_move_is_stepped_through_one_message_at_a_time() {
    let mut player = Player::open("game=crossing&xray=on");
    player.press("freeze");
    player.choose("priest", None);
    player.press("go");
    for number in 3..12 {
        assert!(shows_message(&player, number));
        key(&mut player, 'n');
        assert!(player.shows(&story(&player, number)[0]));
    }
    let (gui, controller, actions, judge) = ("UserGUI", "FirstController", "SSActionManager", "Judge");
    let action = [(controller, actions), (actions, controller), (actions, controller)];
    let hop = [(gui, controller), action[0], (gui, controller), action[1], action[2]];
    assert_eq!(arrows(&player, 2), [&hop[..], &action, &[(controller, judge), (judge, controller)]].concat());
    assert!(story(&player, 2)[9].starts_with("Lost"));
}

#[test]
fn the_history_holds_what_came_before_it_was_opened_and_none_of_its_own_controls() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC[..3]);
    let before = story(&player, 0);
    key(&mut player, 'x');
    for button in [
        "quarter",
        "cap",
        "part",
        "queue",
        "pool",
        "enlarge-xray",
        "trail",
        "step",
        "previous-message",
        "next-message",
    ] {
        player.press(button);
    }
    assert!(player.shows(before.last().unwrap()));
    while !player.targets("earlier", None).is_empty() {
        player.press("earlier");
    }
    assert!(player.shows("LoadResources") && player.shows("Create 7 objects"));
    assert_eq!(story(&player, 0), before);
}

#[test]
fn a_shot_disk_is_judged_cancelled_freed_and_scored() {
    let mut player = with_a_disk_up("xray=on");
    let before = messages(&player).len();
    player.press("disk");
    let points = player.recorder().scene.status().score;
    let receivers: Vec<_> = arrows(&player, before).into_iter().map(|(_, to)| to).collect();
    assert_eq!(receivers[2..], ["IActionManager", "CCActionManager", "DiskFactory", "ScoreRecorder"]);
    assert!(story(&player, before)[5].contains(&format!("{points} more points")));
    player.press("queue");
    assert!(player.shows("Running: 0") && player.shows("#1 Fly → disk 0 (freed): cancelled"));
}

#[test]
fn the_sum_shown_for_a_disk_gives_the_points_that_it_scores() {
    for mode in ["rounds", "timed", "rounds&motion=physics"] {
        let mut player = Player::open(&format!("game=ufo&xray=on&seed=7&mode={mode}"));
        player.press("flight");
        player.press("start");
        for _ in 0..3 {
            player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
            while player.frame().targets.hitboxes.len() > 1 {
                player.press("disk");
            }
            let scene = &player.recorder().scene;
            let sums: Vec<_> = scene
                .world()
                .actions
                .jobs()
                .filter_map(|job| scene.inspect().score_formula(job.target))
                .collect();
            assert!(sums.iter().all(|sum| player.shows(sum)));
            let before = player.recorder().scene.status().score;
            player.press("disk");
            let scored = player.recorder().scene.status().score - before;
            assert!(sums.iter().any(|sum| sum.ends_with(&format!(" = {scored}"))), "{sums:?}");
        }
    }
}

#[test]
fn the_messages_account_for_every_disk_and_every_action() {
    for link in ["rounds=1", "rounds=1&motion=physics", "mode=timed", "mode=swarm&disks=3"] {
        let mut player = Player { frame_rate: 5.0, ..Player::open(&format!("game=ufo&seed=7&{link}")) };
        let at_first = player.recorder().scene.world().objects.counts();
        for frame in 0..70 {
            let wanted = if frame % 9 == 0 { "disk" } else { "start" };
            if let Some(&at) = player.targets(wanted, None).first() {
                player.click(at);
            }
            player.wait(0.0);
        }
        let (story, scene) = (story(&player, 0), player.recorder().scene.world());
        let count = |words: &str| story.iter().filter(|line| line.contains(words)).count();
        assert!(count("FreeDisk") > 3 && count("Cancel") > 0 && count("landed") > 0, "{link}");
        assert_eq!(at_first.created + count("newly created"), scene.objects.counts().created);
        assert_eq!(at_first.in_use + count("GetDisk") - count("FreeDisk"), scene.objects.counts().in_use);
        let left = count("Cancel") + count("is complete");
        assert_eq!(at_first.in_use + count("RunAction") - left, scene.actions.jobs().count());
    }
}

#[test]
fn every_message_joins_two_boxes_and_every_box_names_a_real_file() {
    let mut river = Player::open("game=crossing&xray=on&time=4");
    river.ferry(&CLASSIC[..1]);
    river.finish();
    let mut sky = with_a_disk_up("xray=on&motion=physics");
    sky.press("disk");
    for mut player in [river, sky] {
        player.input(Input::Pause);
        player.input(Input::Resume);
        player.wait(0.0);
        let parts = player.recorder().scene.inspect().parts();
        let is_a_box = |part| part == &DIRECTOR || parts.iter().any(|&(other, _)| other == part);
        for message in messages(&player) {
            assert!(is_a_box(message.from) && is_a_box(message.to));
            let chinese = message.say(Language::Zh);
            assert!(!chinese.is_ascii() && !chinese.contains(['$', '{']), "{chinese}");
        }
        for (number, (_, file)) in (1..).zip(parts) {
            player.input(Input::Activate(format!("part-{number}")));
            player.wait(0.0);
            assert!(player.shows(file) && std::path::Path::new(file).exists(), "{file}");
            player.press("diagram");
        }
    }
}

#[test]
fn the_judge_tells_only_of_crossings_that_it_has_judged() {
    let mut player = Player::open("game=crossing&xray=on&time=6");
    player.press("flight");
    player.load((0, 2), "start");
    player.press("go");
    assert!(!player.shows("Check the banks"));
    player.settle();
    assert!(player.shows("Far bank: 0 priests, 2 devils.") && player.shows("Safe"));
    player.finish();
    assert!(player.shows("Time is up") && !player.shows("Safe"));
}

#[test]
fn the_queue_shows_a_sequence_as_a_tree() {
    let mut player = Player::open("game=crossing&xray=on");
    player.press("queue");
    player.choose("priest", None);
    player.wait(0.3);
    assert!(player.shows("Waiting for the next step: 0 Running: 1 #1 Sequence → priest 0 Hop Hop"));
}

#[test]
fn a_long_list_counts_what_it_leaves_out_and_leads_to_it() {
    let mut player = Player::open("game=ufo&mode=swarm&disks=5000&xray=on");
    player.press("queue");
    assert!(player.shows("Running: 5000") && !player.shows("4970 more"));
    player.press("more-rows");
    assert!(player.shows("4970 more") && player.frame().canvas.captions.len() < 100);
}

#[test]
fn a_held_key_repeats_a_step_and_nothing_else() {
    let mut player = Player::open("game=crossing&xray=on");
    key(&mut player, '.');
    let before = player.recorder().now;
    for character in "...fxpe".chars() {
        player.input(Input::KeyHeld(Key::Char(character)));
    }
    player.wait(1.0);
    assert_eq!(player.recorder().now, before + 3);
    assert!(player.targets("previous-message", None).len() == 1 && player.frame().stage.w > 500.0);
}

#[test]
fn without_reuse_the_same_disks_fly_but_every_one_is_created() {
    let [with, without] = ["pool", "reuse"].map(|button| {
        let mut player = Player::open("game=ufo&mode=swarm&disks=100&seed=7&xray=on");
        player.press("pool");
        player.press(button);
        player.wait(8.0);
        player
    });
    let counts = |player: &Player| player.recorder().scene.world().objects.counts();
    let places = |player: &Player| {
        let scene = player.recorder().scene.world();
        scene.actions.jobs().map(|job| scene.objects.info(job.target).unwrap().transform).collect::<Vec<_>>()
    };
    assert_eq!(places(&with), places(&without));
    let handed_out = counts(&with).handed_out as usize;
    assert!(handed_out > 300 && counts(&with).created == 100 && counts(&without).created == handed_out);
    assert!(without.shows(&format!("{handed_out} created, {handed_out} given out")));

    let mut player = without;
    key(&mut player, 'x');
    let created = counts(&player).created;
    player.wait(4.0);
    assert_eq!(counts(&player).created, created, "closing the X-ray ends the experiment");
}

#[test]
fn a_freed_disk_slides_from_the_used_list_to_the_free_list() {
    let mut player = with_a_disk_up("xray=on");
    player.press("pool");
    player.press("freeze");
    // The chip is the last thing drawn in the panel.
    let chip = |player: &Player| {
        let frame = player.frame();
        let place = |graphic: &Graphic| match graphic {
            Graphic::Panel { area, .. } => Some(area.x).filter(|&x| x > frame.stage.right()),
            _ => None,
        };
        frame.canvas.graphics.iter().rev().find_map(place).unwrap()
    };
    let used = chip(&player);
    player.press("disk");
    let on_its_way = chip(&player);
    player.wait(2.0);
    assert!(
        used < on_its_way && on_its_way + 100.0 < chip(&player) && player.shows("Used list: 0 Free list: 1")
    );
}

#[test]
fn the_experiment_cannot_fill_the_memory() {
    let mut factory = DiskFactory::default();
    factory.never_reuses = true;
    for _ in 0..2 * MAX_FREE_SLOTS {
        let disk = factory.get_disk(
            Disk { colour: DiskColour::Red, width: 1.0, worth: Worth::Nothing },
            Default::default(),
        );
        assert!(factory.free_disk(disk).is_ok());
    }
    assert_eq!(factory.disks().counts().created, MAX_FREE_SLOTS);
}

#[test]
fn the_two_flights_are_those_that_the_game_flies() {
    for (motion, label) in [("kinematic", "Kinematic"), ("physics", "Physics")] {
        let mut player = Player::open(&format!("game=ufo&seed=7&xray=on&motion={motion}"));
        player.press("two-motions");
        let before_the_start = player
            .frame()
            .canvas
            .captions
            .iter()
            .find(|line| line.words.starts_with("weight"))
            .map(|line| line.words.clone());
        player.press("start");
        let in_use = |player: &Player| player.recorder().scene.world().objects.counts().in_use;
        player.wait_until(|player| in_use(player) == 1);
        let launched = player.recorder().now;
        let lines: Vec<String> =
            player.frame().canvas.captions.iter().map(|line| line.words.clone()).collect();
        assert!(!lines.contains(&before_the_start.unwrap()), "nothing is given away before the start");
        player.wait_until(|player| player.recorder().scene.world().actions.finished().len() == 1);
        let seconds = (player.recorder().now - launched) as f32 / 60.0;
        assert!(lines.contains(&format!("{label} {seconds:.1} s")), "{seconds} {lines:?}");
    }
}

#[test]
fn a_small_window_shares_its_room_and_time_stops_while_the_game_is_hidden() {
    for size in [[568.0, 320.0], [480.0, 320.0], [320.0, 520.0]] {
        let mut player = Player::open_with("game=ufo&seed=7&xray=on", size, Memory::default());
        assert_eq!(player.targets("close-xray", None).len(), 1, "the start card leaves Close in reach");
        player.press("start");
        player.wait(2.2);
        player.press("disk");
        assert_eq!(player.state()["hits"], 1);
        player.press("enlarge-xray");
        let before = player.recorder().now;
        player.wait(5.0);
        assert_eq!(player.recorder().now, before);
        player.press("close-xray");
        player.wait(1.0);
        assert!(player.recorder().now > before);
    }
}

#[test]
fn it_resumes_no_pause_and_its_freeze_ends_with_the_scene() {
    let mut player = with_a_disk_up("");
    player.press("pause");
    player.press("xray");
    assert_eq!(player.state()["phase"], "paused");
    player.press("resume");
    player.press("freeze");
    player.press("pause");
    player.press("menu");
    player.wait(1.0);
    player.press("swarm");
    player.wait(1.0);
    assert!(player.recorder().now > 50);
}

#[test]
fn nothing_of_the_scene_is_drawn_over_the_panel() {
    let mut player = Player::open("game=ufo&xray=on");
    player.press("start");
    let frame = player.frame();
    let areas = frame.canvas.graphics.iter().filter_map(|graphic| match graphic {
        Graphic::Panel { area, .. } => Some(*area),
        _ => None,
    });
    let edge = frame.stage.right();
    let crosses_the_edge =
        |area: &priests_and_ufos::engine::Rect| area.x < edge - 10.0 && area.right() > edge + 10.0;
    let is_the_panel = |area: &_| Some(area) == frame.targets.panels.last();
    assert!(areas.clone().any(|area| crosses_the_edge(&area)), "the round's banner slides in from there");
    assert!(!areas.skip_while(|area| !is_the_panel(area)).any(|area| crosses_the_edge(&area)));
}

#[test]
fn one_step_is_one_at_any_speed_of_playback() {
    let mut played = Player::open("game=crossing");
    played.wait(20.0);
    played.ferry(&[(2, 0)]);
    let mut player =
        Player::open(&format!("xray=on&replay={}", played.results()[0]["replay"].as_str().unwrap()));
    player.press("freeze");
    (0..3).for_each(|_| player.press("speed"));
    let before = player.recorder().now;
    player.press("step");
    assert_eq!(player.recorder().now, before + 1);
    player.press("next-message");
    assert!(player.shows("IUserAction: Move priest"));
}

#[test]
fn no_section_keeps_a_frozen_game_drawing() {
    for section in ["diagram", "trail", "queue", "pool", "flight", "two-motions"] {
        let mut player = with_a_disk_up("xray=on");
        player.press(section);
        player.press("freeze");
        player.press("disk");
        player.wait(3.0);
        assert_eq!(player.app.wake(), Wake::OnInput, "{section}");
    }
}

fn without(mut result: Value, fields: &[&str]) -> Value {
    result.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
    result
}

#[test]
fn a_game_with_the_xray_open_ends_the_same_but_assisted() {
    for link in ["game=crossing", "game=ufo&rounds=1"] {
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
                let before = player.recorder().now;
                player.key(Key::Char('.'));
                assert_eq!(player.recorder().now, before + 1);
            }
            player.recorder().scene.ending().is_some()
        });
        without(recomputed(&player.finish()), &["replay"])
    });
    assert!(plain["outcome"] == "won" && plain == quarter && plain == stepped);
}

const BUTTONS: [&str; 18] = [
    "freeze",
    "step",
    "previous-message",
    "next-message",
    "next-message",
    "quarter",
    "cap",
    "enlarge-xray",
    "diagram",
    "part",
    "trail",
    "earlier",
    "queue",
    "more-rows",
    "pool",
    "reuse",
    "flight",
    "two-motions",
];

proptest! {
    #![proptest_config(seeded(24))]

    /// `verify` plays the code with no X-ray at all.
    #[test]
    fn whatever_is_pressed_in_it_the_result_is_that_of_the_commands_alone(
        link in prop::sample::select(vec!["crossing", "ufo&rounds=1", "ufo&rounds=1&motion=physics"]),
        size in prop::sample::select(vec![[960.0, 540.0], [390.0, 720.0], [568.0, 320.0]]),
        seed in 0..1000_u32,
        presses in prop::collection::vec(prop::sample::select(&BUTTONS[..]), 40),
    ) {
        let mut player = Player::open_with(&format!("game={link}&seed={seed}&xray=on"), size, Memory::default());
        player.frame_rate = 4.0;
        player.press(if link == "crossing" { "solve" } else { "start" });
        for wanted in presses.into_iter().flat_map(|button| [button, "disk"]) {
            if let Some(&at) = player.targets(wanted, None).first() {
                player.click(at);
            }
            player.wait(0.0);
        }
        key(&mut player, 'x');
        let result = player.finish();
        prop_assert_eq!(recomputed(&result), result);
    }
}
