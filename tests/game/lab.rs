//! The search lab and the quiz, through the real app.

use crate::common::{Memory, Player, recomputed};
use priests_and_ufos::addons::options::{Options, SEED};
use priests_and_ufos::engine::{Rect, Vec2};
use priests_and_ufos::games::crossing::plan::{Mode, Plan};
use priests_and_ufos::games::crossing::problem::new_search;
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::crossing::search::Strategy;
use priests_and_ufos::games::crossing::settings::DEAL;
use priests_and_ufos::graphics::frame::Graphic;
use priests_and_ufos::graphics::layout::Area;
use priests_and_ufos::lab::frontier::Fate;
use priests_and_ufos::lab::marking::{Tally, allowed};
use priests_and_ufos::lab::{EXAMPLES, frontier};
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::shell::pacing::Wake;
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

const NAMES: [&str; 4] = ["bfs", "dfs", "greedy", "astar"];
const QUIZ_PUZZLE: Puzzle = Puzzle::new(4, 3, 3);

fn expanded(player: &mut Player) -> u64 {
    player.state()["expanded"].as_u64().unwrap()
}

/// The size and place of each glyph in the graph's window.
fn graph_glyphs(player: &Player) -> (Rect, Vec<(f32, Vec2)>) {
    let window = player.frame().targets.drag_area.unwrap();
    let graphics = player.frame().canvas.graphics.iter();
    let inside =
        graphics.skip_while(|graphic| !matches!(graphic, Graphic::Clip(Some(area)) if *area == window));
    let inside = inside.take_while(|graphic| !matches!(graphic, Graphic::Clip(None)));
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
            let (before, taken) = (search.frontier.clone(), frontier::next_in_line(&search, 1)[0].state);
            search.step();
            prop_assert_eq!(search.in_hand().unwrap().state, taken);
            let added = frontier::neighbours(&search).into_iter().filter(|one| one.fate == Fate::Added).map(|one| one.state);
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

/// Plays the quiz by real presses. `choose` is given the right places and the frontier's size.
fn take_quiz(player: &mut Player, strategy: Strategy, mut choose: impl FnMut(&[usize], usize) -> usize) {
    let mut search = new_search(QUIZ_PUZZLE, strategy);
    while !search.is_over() {
        let right = allowed(&search);
        let place = choose(&right, search.frontier.len());
        let rank = frontier::shuffled_places(&search).iter().position(|&listed| listed == place).unwrap();
        let at = player.targets("frontier", None)[rank];
        // One more press comes before any frame, and one after.
        player.click(at);
        for _ in 0..2 {
            player.click(at);
            player.wait(0.1);
        }
        player.wait(0.5);
        search.expand(if right.contains(&place) { place } else { right[0] });
        assert_eq!(expanded(player), search.steps_taken() as u64, "a double click is one answer");
        assert_eq!(player.shows("No: "), !right.contains(&place));
    }
}

#[test]
fn any_allowed_answer_is_right_and_the_code_gives_the_same_mark() {
    for (name, strategy) in NAMES.into_iter().zip(Strategy::ALL) {
        let mut player =
            Player::open(&format!("game=crossing&search={name}&quiz=on&help=off&priests=4&seats=3"));
        take_quiz(&mut player, strategy, |right, _| right[right.len() - 1]);
        let result = player.finish();
        assert!(result["marked"].as_u64() > Some(3) && result["right"] == result["marked"], "{result}");
        assert_eq!((&result["assisted"], &result["options"]["search"]), (&false.into(), &name.into()));
        assert_eq!(recomputed(&result), result);
    }
}

#[test]
fn one_slip_costs_one_step() {
    let (mut player, mut step) = (Player::open("game=crossing&search=bfs&quiz=on&priests=4&seats=3"), 0);
    take_quiz(&mut player, Strategy::BreadthFirst, |right, size| {
        step += 1;
        if step == 3 { size - 1 } else { right[0] }
    });
    let result = player.finish();
    assert_eq!((&result["right"], &result["marked"]), (&19.into(), &20.into()));
    assert_eq!(recomputed(&result), result);
}

#[test]
fn always_pressing_the_first_does_badly_and_each_result_verifies() {
    for name in NAMES {
        let mut marks = 0;
        for puzzle in ["", "deal=easy&seed=1", "deal=easy&seed=2", "deal=medium&seed=3", "deal=hard&seed=4"] {
            let mut player = Player::open(&format!("game=crossing&search={name}&quiz=on&{puzzle}"));
            while player.recorder().scene.ending().is_none() {
                player.press("frontier");
                player.wait(0.5);
            }
            let result = player.finish();
            assert_eq!(recomputed(&result), result);
            marks += result["mark"].as_u64().unwrap();
        }
        assert!(marks < 5 * 50, "{name}: {marks}");
    }
}

#[test]
fn a_quiz_survives_a_reload() {
    let (link, storage) = ("game=crossing&search=dfs&quiz=on&deal=easy", Memory::default());
    let mut player = Player::open_with(link, [960.0, 540.0], storage.clone());
    for _ in 0..3 {
        player.press("frontier");
        player.wait(0.5);
    }
    let mut again = Player::open_with(link, [960.0, 540.0], storage);
    assert_eq!((expanded(&mut again), &again.state()["marked"]), (3, &player.state()["marked"]));
}

#[test]
fn random_presses_on_a_dealt_quiz_average_under_50() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (band, strategy) in
        ["easy", "medium", "hard"].into_iter().flat_map(|band| Strategy::ALL.map(|one| (band, one)))
    {
        let (mut marks, mut puzzles) = (Vec::new(), BTreeSet::new());
        for seed in 0..24 {
            let options =
                Mode::Quiz(strategy).write(Options::default().with_word(&DEAL, band).with(&SEED, seed));
            let puzzle = Plan::read(&options).unwrap().settings().puzzle;
            let (mut tally, mut search) = (Tally::default(), new_search(puzzle, strategy));
            while !search.is_over() {
                let (answer, right) = (random.random_range(0..search.frontier.len()), allowed(&search));
                tally.count(&search, answer);
                search.expand(if right.contains(&answer) { answer } else { right[0] });
            }
            marks.push(tally.mark());
            puzzles.insert(puzzle);
        }
        let mean = marks.iter().sum::<u32>() / 24;
        println!("{band} {strategy:?}: mean {mean}, {} puzzles", puzzles.len());
        assert!(mean < 50 && puzzles.len() >= 8, "{band} {strategy:?}: {mean}, {}", puzzles.len());
    }
}

#[test]
fn options_that_make_no_quiz_are_refused_with_the_cause() {
    for (link, cause) in [
        ("quiz=on", "needs search="),
        ("search=astar&quiz=on&priests=12&devils=10&seats=6&priest-rowers=6&devil-rowers=5", "guessing"),
        ("search=bfs&time=60", "no time limit"),
        ("search=astar&quiz=on&priests=3", "guessing would get 55"),
    ] {
        let problem = priests_and_ufos::replay::link::Link::parse(
            &format!("game=crossing&{link}"),
            crate::common::GAMES,
        )
        .err()
        .unwrap();
        assert!(problem.describe(Default::default()).contains(cause), "{link}");
    }
}

#[test]
fn the_lab_is_reached_from_the_title_and_the_graph_and_the_game_waits() {
    assert!(Player::open("help=off").targets("lab", None).is_empty());
    let mut player = Player::open("");
    player.press("lab");
    assert_eq!(expanded(&mut player), 0);

    let mut player = Player::open("game=crossing");
    player.ferry(&[(0, 2)]);
    for button in ["graph", "lab", "compare", "river"] {
        player.press(button);
        player.wait(0.5);
    }
    assert_eq!(player.state()["crossings"], 1);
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
