//! Counts the memory that the game uses.

mod common;

use common::Player;
use priests_and_ufos::shell::input::Input;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// For each thread, so that tests do not count each other.
thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
}

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.set(LIVE.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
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
