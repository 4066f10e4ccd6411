//! Counts what the game asks of the allocator.

mod common;

use common::GAMES;
use common::Player;
use priests_and_ufos::addons::menu::Game;
use priests_and_ufos::engine::vec2;
use priests_and_ufos::games::{crossing, ufo};
use priests_and_ufos::graphics::frame::{Frame, FrameInfo};
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::record::Entry;
use priests_and_ufos::replay::recorder::Session;
use priests_and_ufos::shell::input::Input;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// For each thread, so that tests do not count each other.
thread_local! {
    static CALLS: Cell<usize> = const { Cell::new(0) };
    static LIVE: Cell<isize> = const { Cell::new(0) };
}

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.set(CALLS.get() + 1);
        LIVE.set(LIVE.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn session(link: &str) -> Session {
    let link = Link::parse(link, GAMES).unwrap();
    Session::open(link.game(GAMES).unwrap(), &link.options).unwrap()
}

fn give<G: Game>(session: &mut Session, command: G::Command) {
    session.follow(&[(session.now, Entry::Command(G::store(command).unwrap()))], session.now).unwrap();
}

/// How many of these steps allocate. The frames between them are not counted.
fn allocating_steps(session: &mut Session, steps: usize) -> usize {
    let mut frame = Frame::default();
    let allocates = |_: &usize| {
        frame.begin(vec2(960.0, 540.0), 1.0, FrameInfo { elapsed: 0.02, ..FrameInfo::default() });
        session.scene.draw(&mut frame);
        let before = CALLS.get();
        session.advance(1);
        CALLS.get() > before
    };
    (0..steps).filter(allocates).count()
}

#[test]
fn a_steady_step_allocates_nothing() {
    for motion in ["kinematic", "physics"] {
        let mut swarm = session(&format!("game=ufo&mode=swarm&disks=200&motion={motion}"));
        assert!(allocating_steps(&mut swarm, 600) > 0);
        assert_eq!(allocating_steps(&mut swarm, 1200), 0);
    }

    let mut timed = session("game=ufo&mode=timed&seed=7");
    give::<ufo::HitUfo>(&mut timed, ufo::command::Command::Start);
    allocating_steps(&mut timed, 2000);
    assert_eq!(allocating_steps(&mut timed, 900), 0);

    let mut river = session("game=crossing");
    give::<crossing::Crossing>(&mut river, crossing::command::Command::Choose(3));
    give::<crossing::Crossing>(&mut river, crossing::command::Command::Go);
    allocating_steps(&mut river, 40);
    assert_eq!(allocating_steps(&mut river, 200), 0);
}

/// How many more bytes are live after `laps` of `play` than after the first 51, which fill the list of recent results.
fn growth(link: &str, laps: usize, play: impl Fn(&mut Player)) -> isize {
    let mut player = Player { frame_rate: 8.0, ..Player::open(link) };
    let mut live_after = |laps| {
        (0..laps).for_each(|_| play(&mut player));
        player.outputs = Vec::new();
        LIVE.get()
    };
    let warm = live_after(51);
    live_after(laps) - warm
}

#[test]
fn memory_is_flat_over_30_minutes() {
    assert!(growth("game=ufo&mode=swarm&disks=50", 30, |player| player.wait(60.0)) < 4096);
    let game_after_game = growth("game=ufo&seed=7", 30, |player| {
        player.hunt();
        player.input(Input::Restart);
    });
    assert!(game_after_game < 4096, "{game_after_game}");
}

#[test]
fn memory_is_flat_over_200_restarts() {
    for (link, button) in [("game=crossing&xray=on", "solve"), ("game=ufo&seed=7", "start")] {
        let grown = growth(link, 200, |player| {
            player.press(button);
            player.wait(3.0);
            player.use_tool("restart");
        });
        assert!(grown < 4096, "{link}: {grown}");
    }
}
