//! A million seeded random inputs at the real director.

mod common;

use common::{Memory, Player, recomputed, recorded};
use priests_and_ufos::engine::frame::Role;
use priests_and_ufos::engine::pool::{Handle, Pool};
use priests_and_ufos::games::crossing::lab::mode::SEARCH;
use priests_and_ufos::games::crossing::layout::Layout;
use priests_and_ufos::games::crossing::roster::Place;
use priests_and_ufos::games::crossing::rules::Side;
use priests_and_ufos::games::crossing::settings::Settings;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::pacing::Wake;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

const INPUTS_A_SITTING: u32 = 2500;
const SITTINGS_A_TEST: u64 = 100;
const SIZES: [[f32; 2]; 7] = [
    [960.0, 540.0],
    [320.0, 480.0],
    [480.0, 320.0],
    [2560.0, 1080.0],
    [700.0, 700.0],
    [40.0, 900.0],
    [0.0, 0.0],
];
const KEYS: [Key; 8] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Escape, Key::Tab, Key::BackTab];
/// Pressed less often, so that games get as far as their endings.
const UPSETTING: [&str; 9] =
    ["restart", "menu", "pause", "puzzles", "lab", "freeze", "quarter", "slow", "more"];

fn one_of<T: Clone>(rng: &mut Random, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

fn random_link(rng: &mut Random) -> String {
    let priests = rng.random_range(1..=12).min(one_of(rng, &[3, 12]));
    let (devils, seats, seed) = (rng.random_range(0..=priests), rng.random_range(1..=6), rng.random::<u32>());
    let numbers = format!("priests={priests}&devils={devils}&seats={seats}");
    let (time, search) = (one_of(rng, &[0, 0, 1, 10, 3600]), one_of(rng, &["bfs", "dfs", "greedy", "astar"]));
    let puzzle = match rng.random_range(0..12) {
        0 => format!("{numbers}&search={search}"),
        1 => format!("deal=easy&search={search}&quiz=on"),
        2 => format!("deal=medium&time={time}"),
        3 => format!("{numbers}&priest-rowers=1&devil-rowers=0&time={time}"),
        _ => format!("{numbers}&time={time}"),
    };
    let mut link = format!("{puzzle}&seed={seed}&disks=10");
    for (name, values) in [
        ("game", &["menu", "crossing", "crossing", "ufo", "ufo"][..]),
        ("mode", &["rounds", "rounds", "timed", "swarm"]),
        ("rounds", &["1", "1", "1", "5"]),
        ("ammo", &["on", "on", "off"]),
        ("motion", &["kinematic", "physics"]),
        ("xray", &["on", "off", "off"]),
        ("help", &["on", "on", "off"]),
        ("menu", &["on", "off"]),
        ("lang", &["en", "zh"]),
    ] {
        link += &format!("&{name}={}", one_of(rng, values));
    }
    if rng.random_ratio(1, 12) {
        link += &format!("&replay={}", one_of(rng, &recorded())["replay"]);
    }
    link
}

/// Usually on a control or a disk, and sometimes anywhere in the window or near it.
fn random_point(rng: &mut Random, player: &Player, size: [f32; 2]) -> [f32; 2] {
    let (frame, is_rash) = (player.frame(), rng.random_ratio(1, 60));
    let controls =
        frame.targets.controls.iter().filter(|control| is_rash || !UPSETTING.contains(&control.id.name));
    let disks = frame.targets.hitboxes.iter().take(5).map(|disk| disk.at);
    let places: Vec<_> = controls.map(|control| control.area.center()).chain(disks).collect();
    match places.choose(rng) {
        Some(&at) if rng.random_ratio(19, 20) => (at * size[0] / frame.canvas.size.x).into(),
        _ => size.map(|length| rng.random_range(-20.0..length + 20.0)),
    }
}

fn random_input(
    rng: &mut Random,
    player: &Player,
    size: &mut [f32; 2],
    held: &mut Option<[f32; 2]>,
) -> Input {
    if let Some(at) = held.take().filter(|_| rng.random_ratio(9, 10)) {
        return Input::Up(at);
    }
    match rng.random_range(0..1000) {
        0..450 => Input::Down { at: *held.insert(random_point(rng, player, *size)), finger: rng.random() },
        450..550 => Input::Move(random_point(rng, player, *size)),
        550..580 => Input::Up(random_point(rng, player, *size)),
        580..660 => Input::KeyDown(one_of(rng, &KEYS)),
        660..720 => Input::KeyUp(one_of(rng, &KEYS)),
        720..830 => {
            Input::KeyDown(Key::Char(one_of(rng, &['g', 'g', 'u', 'y', 'h', 's', 'v', 'c', '-', '牧'])))
        }
        830..845 => Input::KeyDown(Key::Char(one_of(rng, &['p', 'k', 'x', 'l', 'm', '.', 'f']))),
        845..865 => {
            Input::Activate(one_of(rng, &["go-0", "priest-0", "devil-3", "start-0", "nothing"]).into())
        }
        865..875 => Input::Focus(one_of(rng, &[None, Some("boat-0".into())])),
        875..885 => Input::Visible(rng.random_ratio(9, 10)),
        885..895 => one_of(rng, &[Input::Leave, Input::Pause, Input::Copied, Input::GetState]),
        895 => Input::Restart,
        896 => Input::ReducedMotion(rng.random()),
        897..900 => {
            *size = one_of(rng, &SIZES);
            Input::Resize { size: *size, density: one_of(rng, &[1.0, 3.0]) }
        }
        900..905 => Input::Wheel(rng.random_range(-9.0..9.0)),
        _ => Input::Resume,
    }
}

fn check_pool(player: &Player) {
    let Some(session) = player.app.director.session() else { return };
    let inspect = session.scene.inspect();
    let (counts, jobs) = (inspect.counts(), || inspect.actions().jobs());
    assert_eq!((0..counts.created as u32).filter(|&slot| inspect.is_slot_used(slot)).count(), counts.in_use);
    assert!(jobs().all(|job| inspect.body_info(job.target).is_some()), "an action outlives its target");
    let moved: BTreeSet<u32> = jobs().map(|job| job.target.slot).collect();
    assert_eq!(moved.len(), jobs().count(), "two actions move one body");
    if session.record.game.name == "ufo" {
        assert_eq!(moved.len(), counts.in_use, "a disk hangs in the air");
    }
}

/// Everyone is drawn once and, at rest, stands where the game says: on that bank, or in a seat of their own.
fn check_figures(player: &Player) {
    let Some(session) = player.app.director.session().filter(|session| {
        session.record.game.name == "crossing" && session.record.options.given(&SEARCH).is_none()
    }) else {
        return;
    };
    let (layout, inspect) =
        (Layout(Settings::read(&session.record.options).unwrap().puzzle), session.scene.inspect());
    let figures = player.frame().targets.controls.iter().filter_map(|control| match control.role {
        Role::Actor(Some(place)) => Some((control.id.index as usize, place)),
        _ => None,
    });
    assert!(figures.clone().map(|(figure, _)| figure).eq(0..layout.0.everyone.size() as usize));
    if session.scene.status().busy {
        return;
    }
    // A fresh pool gives the same handles as the scene's: the boat's first, then each figure's.
    let mut twin = Pool::default();
    let locate = |handle: Handle| inspect.body_info(handle).unwrap().in_world;
    let boat = locate(twin.insert(()));
    assert!([Side::Start, Side::Goal].iter().any(|&side| layout.mooring(side) == boat));
    let mut seats: Vec<_> =
        (0..layout.0.seats).map(|seat| boat + layout.spot(0, Place::Seat(seat))).collect();
    for (figure, place) in figures {
        let at = locate(twin.insert(()));
        if place == "boat" {
            seats.remove(seats.iter().position(|seat| seat.distance(at) < 0.001).expect("a free seat"));
        } else {
            let side = if place == "start" { Side::Start } else { Side::Goal };
            assert!(at.distance(layout.spot(figure, Place::Bank(side))) < 0.001, "{figure} is in the water");
        }
    }
}

fn check_frame(player: &Player) {
    let frame = player.frame();
    assert!(frame.canvas.sprites.iter().all(|sprite| sprite.at.is_finite() && sprite.across.is_finite()));
    assert!(frame.targets.controls.iter().all(|control| control.area.center().is_finite()));
    assert!(!matches!(player.app.wake(), Wake::After(wait) if !(0.0..=4.1).contains(&wait)));
}

/// Returns the outcomes of the games that it finished.
fn sitting(seed: u64) -> Vec<String> {
    let mut rng = Random::seed_from_u64(seed);
    let (link, mut size, mut held) = (random_link(&mut rng), one_of(&mut rng, &SIZES[..5]), None);
    println!("sitting {seed}: {link}");
    let (storage, mut results) = (Memory::default(), Vec::new());
    let mut player = Player::open_with(&link, size, storage.clone());
    for _ in 0..INPUTS_A_SITTING {
        if rng.random_ratio(1, 2000) {
            results.extend(player.results());
            size = one_of(&mut rng, &SIZES[..5]);
            player = Player::open_with(&link, size, storage.clone());
        }
        let input = random_input(&mut rng, &player, &mut size, &mut held);
        player.input(input);
        check_pool(&player);
        if rng.random_ratio(1, 4) {
            let odd = one_of(&mut rng, &[0.0, 1e-9, 1.0 / 144.0, -1.0, 20.0, 1e7]);
            player.draw_after(if rng.random_ratio(1, 20) { odd } else { rng.random_range(0.05..0.2) });
            check_figures(&player);
            check_frame(&player);
        }
    }
    results.extend(player.results());
    for result in &results {
        assert_eq!(&recomputed(result), result);
        assert!(result["assisted"] == false || link.contains("help=on"));
    }
    results.iter().map(|result| result["outcome"].as_str().unwrap().into()).collect()
}

fn quarter(number: u64) {
    let outcomes: BTreeSet<String> =
        (0..SITTINGS_A_TEST).flat_map(|seed| sitting(4 * seed + number)).collect();
    assert!(outcomes.iter().eq(["finished", "lost", "time-up", "won"]), "it reached only {outcomes:?}");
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
