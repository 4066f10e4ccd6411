//! The search lab and the state graph, through the real app.

use crate::common::{Memory, Player};
use priests_and_ufos::addons::options::SEED;
use priests_and_ufos::engine::{Rect, Vec2};
use priests_and_ufos::games::crossing::problem::new_search;
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::crossing::search::Strategy;
use priests_and_ufos::graphics::frame::Graphic;
use priests_and_ufos::graphics::layout::Area;
use priests_and_ufos::lab::frontier::Outcome;
use priests_and_ufos::lab::{EXAMPLES, frontier};
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::shell::pacing::Wake;
use proptest::prelude::*;
use std::collections::BTreeSet;

const NAMES: [&str; 4] = ["bfs", "dfs", "greedy", "astar"];

fn expanded(player: &mut Player) -> u64 {
    player.state()["expanded"].as_u64().unwrap()
}

/// The size and place of each glyph in the graph's window.
fn graph_glyphs(player: &Player) -> (Rect, Vec<(f32, Vec2)>) {
    let window = player.frame().targets.drag_area.unwrap();
    let graphics = player.frame().canvas.graphics.iter();
    let inside =
        graphics.skip_while(|graphic| !matches!(graphic, Graphic::Clip(Some(area)) if *area == window));
    let inside =
        inside.take_while(|graphic| !matches!(graphic, Graphic::Clip(area) if *area != Some(window)));
    let glyph = |graphic: &Graphic| {
        if let Graphic::Glyph { size, at, .. } = *graphic { Some((size, at)) } else { None }
    };
    (window, inside.filter_map(glyph).collect())
}

proptest! {
    #![proptest_config(crate::common::seeded(48))]

    #[test]
    fn each_step_moves_one_state_to_the_explored_and_adds_just_the_neighbours_it_says(
        priests in 1..6u32, fewer in 0..3u32, seats in 1..4u32, rowers in 1..6u32, strategy in 0..4usize,
    ) {
        let devils = priests.saturating_sub(fewer);
        let puzzle = Puzzle::new(priests, devils, seats).with_rowers(rowers.min(priests), devils.min(1));
        let mut search = new_search(puzzle, Strategy::ALL[strategy]);
        while !search.is_over() {
            let (before, taken) = (search.frontier.clone(), frontier::next_to_expand(&search, 1)[0].state);
            search.step();
            prop_assert_eq!(search.current().unwrap().state, taken);
            let added = frontier::neighbours(&search).into_iter().filter(|one| one.outcome == Outcome::Added).map(|one| one.state);
            let kept = before.iter().map(|node| node.state).filter(|&state| state != taken);
            let frontier: BTreeSet<_> = search.frontier.iter().map(|node| node.state).collect();
            prop_assert_eq!(kept.chain(added).collect::<BTreeSet<_>>(), frontier);
        }
    }
}

#[test]
fn each_example_shows_what_its_name_says() {
    let [classic, strays, fooled, impossible] = EXAMPLES.map(|(_, puzzle)| {
        Strategy::ALL.map(|strategy| new_search(puzzle, strategy).finished().moves_to_goal())
    });
    assert_eq!(classic, [Some(11); 4]);
    assert_eq!(strays, [7, 11, 7, 7].map(Some));
    assert_eq!(fooled, [5, 9, 7, 5].map(Some));
    assert_eq!(impossible, [None; 4]);
}

#[test]
fn at_1080p_every_step_of_the_classic_fits_in_type_of_32_pixels() {
    for name in NAMES {
        let mut player =
            Player::open_with(&format!("game=crossing&search={name}"), [1920.0, 1080.0], Memory::default());
        let mut counts = Vec::new();
        for _ in 0..16 {
            let (window, glyphs) = graph_glyphs(&player);
            for &(size, at) in &glyphs {
                assert!(size * player.frame().canvas.density >= 32.0, "{name}: {size}");
                assert!(
                    window.holds(Rect::new(at.x, at.y - 0.7 * size, 0.5 * size, 0.7 * size)),
                    "{name}: {at}"
                );
            }
            counts.push(glyphs.len());
            player.key(Key::Right);
            player.wait(0.3);
        }
        assert!(counts[0] < 10 && counts[15] > 50, "{name} shows only what it knows: {counts:?}");
    }
}

#[test]
fn a_clicker_the_slider_and_play_all_step_it_and_it_comes_to_rest() {
    let mut player = Player::open("game=crossing&search=bfs");
    for key in [Key::Left, Key::Right, Key::Down, Key::Char('>'), Key::Up] {
        player.key(key);
    }
    assert_eq!(expanded(&mut player), 2);
    let told = |output: &Output| matches!(output, Output::Announce(words) if words.contains("Step 3") && words.contains("Priests 3 and devils 1"));
    assert!(player.outputs.iter().any(told));

    let slider = player.frame().targets.slider.unwrap();
    player.input(Input::Down { at: slider.center().into(), finger: true });
    player.input(Input::Move([slider.right() + 50.0, 0.0]));
    assert_eq!(expanded(&mut player), 15);
    player.input(Input::Up([slider.x, 0.0]));
    assert_eq!(expanded(&mut player), 0);

    player.press("run");
    player.wait(40.0);
    assert!(player.shows("The path has 11 crossings") && player.app.wake() == Wake::OnInput);
    assert!(player.results().is_empty());
}

#[test]
fn a_large_graph_pans_and_zooms_by_keys_wheel_and_fingers() {
    let mut player = Player::open("game=crossing&search=bfs&priests=8&devils=6&seats=4");
    (0..25).for_each(|_| player.key(Key::Right));
    player.wait(2.0);
    let [x, y] = graph_glyphs(&player).0.center().into();
    let finger = |x| Input::Down { at: [x, y], finger: true };
    let zooms = [
        vec![Input::KeyDown(Key::Char('='))],
        vec![Input::Move([x, y]), Input::Wheel(1.0)],
        vec![finger(x - 40.0), finger(x + 40.0), Input::Move([x + 50.0, y]), Input::Leave],
    ];
    let pans =
        [vec![Input::KeyDown(Key::Char('s'))], vec![finger(x), Input::Move([x, y - 40.0]), Input::Leave]];
    for (index, inputs) in zooms.into_iter().chain(pans).enumerate() {
        let before = graph_glyphs(&player).1;
        inputs.into_iter().for_each(|input| player.input(input));
        player.wait(0.0);
        let after = graph_glyphs(&player).1;
        assert!(
            if index < 3 { after[0].0 > before[0].0 } else { after[0].0 == before[0].0 && after != before },
            "{index}"
        );
    }
    assert_eq!(expanded(&mut player), 25);
}

#[test]
fn the_largest_tree_is_shown_whole_as_marks_across_the_window() {
    let puzzle = "priests=12&devils=8&seats=6&priest-rowers=6&devil-rowers=4";
    let mut player = Player::open(&format!("game=crossing&search=bfs&{puzzle}"));
    let slider = player.frame().targets.slider.unwrap();
    player.click([slider.right() - 1.0, slider.center().y]);
    player.key(Key::Left);
    player.press("fit");
    let (window, glyphs) = graph_glyphs(&player);
    let marks = player.frame().canvas.graphics.iter().filter_map(|graphic| match *graphic {
        Graphic::Panel { area, .. } if area.w < 10.0 && window.contains(area.center()) => Some(area),
        _ => None,
    });
    assert!(glyphs.is_empty() && marks.clone().count() > 1200);
    assert!(marks.reduce(Rect::combine_with).unwrap().w > 0.8 * window.w);
}

#[test]
fn choosing_another_search_starts_it_from_its_first_step() {
    let mut player = Player::open("game=crossing&search=bfs&xray=on");
    player.press("run");
    player.wait(3.0);
    player.key(Key::Char('2'));
    player.wait(3.0);
    assert_eq!(expanded(&mut player), 0);
    player.press("run");
    player.wait(20.0);
    assert!(player.shows("12 states were expanded"));
}

#[test]
fn escape_and_a_clicker_close_the_compare_card() {
    for key in [Key::Escape, Key::Char('>'), Key::Char('<')] {
        let mut player = Player::open("game=crossing&search=bfs");
        player.press("compare");
        player.outputs.clear();
        player.key(key);
        assert!(
            player.outputs.iter().any(|output| matches!(output, Output::KeyUsed)),
            "the page must not scroll"
        );
        assert!(!player.frame().targets.is_covered && expanded(&mut player) == 0);
    }
}

#[test]
fn the_rivers_graph_zooms_and_shows_all() {
    let mut player = Player::open("game=crossing");
    player.press("graph");
    let (window, usual) = graph_glyphs(&player);
    player.input(Input::Move(window.center().into()));
    player.input(Input::Wheel(1.0));
    player.wait(0.0);
    assert!(graph_glyphs(&player).1[0].0 > usual[0].0);
    player.press("overview");
    player.wait(1.0);
    let all = graph_glyphs(&player).1;
    assert!(all.len() >= 16 * 4 && all.iter().all(|&(_, at)| window.contains(at)));
}

#[test]
fn the_lab_is_reached_from_the_title_and_the_graph_and_the_game_waits() {
    assert!(Player::open("help=off").targets("lab", None).is_empty());
    let mut player = Player::open("");
    player.press("lab");
    assert_eq!(expanded(&mut player), 0);

    for size in [[320.0, 480.0], [480.0, 320.0], [960.0, 540.0]] {
        let mut player = Player::open_with("game=crossing", size, Memory::default());
        player.ferry(&[(0, 2)]);
        for (button, word) in [("graph", "Graph"), ("lab", "Lab"), ("river", "River")] {
            assert!(player.shows(word), "{word}");
            player.press(button);
            player.wait(0.5);
        }
        assert_eq!(player.state()["crossings"], 1);
    }
}

#[test]
fn in_play_every_first_move_can_be_pressed_and_the_graph_tells_of_trouble() {
    let link = "game=crossing&priests=5&devils=5&seats=3";
    for which in 0..4 {
        let mut player = Player::open_with(link, [1280.0, 800.0], Memory::default());
        player.press("graph");
        let at = player.targets("neighbour", None)[which];
        player.click(at);
        player.wait(4.0);
        assert_eq!(player.state()["crossings"], 1);
    }
    let mut player = Player::open("game=crossing&priests=4&devils=4");
    player.press("graph");
    assert!(player.shows("Impossible") && !player.shows("off the graph"));
    player.ferry(&[(1, 0)]);
    player.wait(0.1);
    assert!(player.shows("off the graph"));

    let mut player = Player::open_with("game=crossing&xray=on", [390.0, 720.0], Memory::default());
    player.press("graph");
    assert_eq!(player.targets("neighbour", None).len(), 3);
}

#[test]
fn a_deal_with_no_seed_goes_to_the_lab_and_comes_back_the_same() {
    let mut player = Player::open("game=crossing&deal=hard");
    let dealt = player.recorder().record.options.clone();
    for button in ["priest", "graph", "lab"] {
        player.press(button);
        player.wait(0.5);
    }
    assert_eq!(player.recorder().record.options.given(&SEED), dealt.given(&SEED));
    ["compare", "river"].into_iter().for_each(|button| player.press(button));
    assert_eq!((&player.recorder().record.options, player.count("priest", "boat")), (&dealt, 1));
}

#[test]
fn a_game_with_a_time_limit_does_not_lead_to_the_lab() {
    for (link, buttons) in [("game=crossing", 1), ("game=crossing&time=60", 0)] {
        let mut player = Player::open(link);
        player.press("graph");
        assert_eq!(player.targets("lab", None).len(), buttons, "{link}");
    }
}

#[test]
fn v_closes_a_graph_that_covers_the_river() {
    let mut player = Player::open_with("game=crossing", [568.0, 320.0], Memory::default());
    for is_open in [true, false] {
        player.key(Key::Char('v'));
        assert_eq!(player.shows("State graph"), is_open);
    }
}
