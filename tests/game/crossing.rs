//! Priests and Devils, played by clicks.

use crate::common::{CLASSIC, Player};
use priests_and_ufos::shell::input::Input;

#[test]
fn the_classic_is_won_in_11_and_the_last_passengers_step_ashore() {
    let mut player = Player::open("game=crossing");
    player.ferry(&CLASSIC);
    player.wait(3.0);
    let [result] = &player.results()[..] else { panic!("one ending, one message") };
    assert_eq!((&result["outcome"], &result["assisted"]), (&"won".into(), &false.into()));
    assert_eq!((&result["crossings"], &result["fewest_crossings"]), (&11.into(), &11.into()));
    assert_eq!((player.count("priest", "goal"), player.count("devil", "goal")), (3, 3));
    assert_eq!(player.messages("started").len(), 1);
}

#[test]
fn longer_wins_earn_fewer_stars() {
    let stars = [0, 2, 6].map(|wasted| {
        let mut player = Player::open("game=crossing&priests=1");
        player.ferry(&[vec![(0, 1); wasted], vec![(1, 1)]].concat());
        player.recorder().scene.ending().unwrap().rating.unwrap().stars
    });
    assert_eq!(stars, [3, 2, 1]);
}

#[test]
fn every_refusal_says_why() {
    let mut player = Player::open("game=crossing");
    player.press("go");
    assert!(player.shows("boat is empty"));
    player.load((0, 2), "start");
    player.choose("priest", Some("start"));
    assert!(player.shows("boat is full"));
    player.press("boat");
    player.wait(0.5);
    player.choose("priest", Some("start"));
    assert!(player.shows("boat is still sailing"));
    player.settle();
    player.choose("priest", Some("start"));
    assert!(player.shows("boat is on the other side"));
    assert_eq!((player.count("priest", "start"), player.count("devil", "boat")), (3, 2));
}

#[test]
fn a_figure_boards_in_two_legs_by_way_of_the_edge() {
    let mut player = Player::open("game=crossing");
    player.choose("priest", Some("start"));
    let job = player.recorder().scene.world().actions.jobs().next().unwrap();
    assert!(job.action.children().iter().map(|leg| leg.name()).eq(["Hop", "Hop"]));
}

#[test]
fn quick_clicks_all_count_and_go_waits_for_the_figures() {
    let mut player = Player::open("game=crossing");
    let moored = player.targets("boat", None);
    for what in ["priest", "devil", "go"] {
        let at = player.targets(what, None)[0];
        player.click(at);
    }
    player.wait(0.3);
    assert_eq!(player.recorder().scene.world().actions.running().len(), 2);
    assert_eq!(player.targets("boat", None), moored);
    player.settle();
    assert!(player.targets("boat", None)[0][0] < moored[0][0], "the goal is on the left");
    assert_eq!((player.count("priest", "boat"), player.count("devil", "boat")), (1, 1));
}

#[test]
fn the_judge_counts_passengers_with_the_bank_and_rules_at_the_dock() {
    let mut player = Player::open("game=crossing");
    player.load((2, 0), "start");
    player.press("go");
    player.wait(0.5);
    assert!(player.results().is_empty());
    assert_eq!(player.finish()["outcome"], "lost");

    // One priest, still aboard, comes to two devils.
    let mut player = Player::open("game=crossing&seats=3&priests=5");
    player.ferry(&[(0, 3), (0, 1), (1, 0)]);
    assert_eq!(player.results()[0]["outcome"], "lost");
    player.wait(2.0);
    assert!(player.shows("On the far bank: 2 devils against 1 priest, counting 1 from the boat."));
}

#[test]
fn the_banks_are_left_and_right_only_where_they_are_seen_so() {
    for (size, label) in [([960.0, 540.0], "on the right bank"), ([390.0, 720.0], "on the starting bank")] {
        let player = Player::open_with("game=crossing", size, crate::common::Memory::default());
        assert!(player.frame().targets.controls[0].label.ends_with(label));
        assert!(player.shows("the bank with the flag") && player.shows("Devils alone are safe."));
    }
}

#[test]
fn the_clock_starts_with_the_first_move_counts_thinking_and_stops_in_a_pause() {
    let mut player = Player::open("game=crossing&time=60");
    player.draw_after(500.0);
    player.load((1, 0), "start");
    player.press("pause");
    player.draw_after(500.0);
    player.press("resume");
    player.draw_after(58.0);
    assert!(player.results().is_empty());
    let go = player.targets("go", None)[0];
    player.now += 3.0;
    player.click(go);
    let result = &player.results()[0];
    assert_eq!((&result["outcome"], &result["seconds"]), (&"time-up".into(), &60.0.into()));
    assert_eq!(result["crossings"], 0);
}

#[test]
fn a_pause_holds_the_boat_and_a_restart_leaves_nothing_behind() {
    let mut player = Player::open("game=crossing");
    let fresh = player.state();
    player.load((0, 2), "start");
    player.press("go");
    player.wait(0.8);
    let progress = |player: &Player| {
        let world = player.recorder().scene.world();
        world.objects.info(world.actions.running()[0].target).unwrap().world_position()
    };
    player.input(Input::Pause);
    let held = progress(&player);
    player.wait(5.0);
    assert_eq!(progress(&player), held);
    player.press("restart");
    player.wait(3.0);
    let without_the_top_bar = |mut state: serde_json::Value| {
        state["targets"]
            .as_array_mut()
            .unwrap()
            .retain(|target| target["name"] != "menu" && target["name"] != "undo-restart");
        state
    };
    assert_eq!(without_the_top_bar(player.state()), without_the_top_bar(fresh));
    player.ferry(&CLASSIC);
    assert_eq!(player.results()[0]["crossings"], 11);
}

#[test]
fn a_crossing_takes_the_same_time_in_every_window_and_at_every_frame_rate() {
    let seconds =
        [([960.0, 540.0], 30.0), ([320.0, 480.0], 60.0), ([2560.0, 1080.0], 144.0)].map(|(size, rate)| {
            let mut player = Player::open_with("game=crossing", size, crate::common::Memory::default());
            player.frame_rate = rate;
            player.press("solve");
            player.finish()["seconds"].as_f64()
        });
    assert_eq!(seconds, [seconds[0]; 3]);
}
