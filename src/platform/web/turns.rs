//! Runs the main loop once for each frame, and once for each input. We call one pass of the loop a turn.
//!
//! An input cannot wait for the next frame. The browser must know at once whether the game used a key,
//! and a hidden page has no frames but must still answer its host page.
//!
//! Each of macroquad's frames clears the screen and forgets which keys were just pressed.
//! So the turn for an input runs outside macroquad's frames.

use macroquad::conf::Conf;
use macroquad::window::next_frame;
use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Waker};

thread_local! {
    /// A global, because the page calls [`take_input`] with no arguments.
    static MAIN_LOOP: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>> = const { RefCell::new(None) };
}

pub fn start(conf: Conf, main_loop: impl Future<Output = ()> + 'static) {
    MAIN_LOOP.set(Some(Box::pin(main_loop)));
    macroquad::Window::from_config(conf, async {
        loop {
            take_turn();
            next_frame().await;
        }
    });
}

/// `web/host/game.js` calls this when it has an input for the game.
#[unsafe(no_mangle)]
extern "C" fn take_input() {
    take_turn();
}

/// Runs the main loop up to its next `next_frame().await`.
fn take_turn() {
    let mut context = Context::from_waker(Waker::noop());
    MAIN_LOOP.with_borrow_mut(|main_loop| {
        main_loop.take_if(|future| future.as_mut().poll(&mut context).is_ready());
    });
}
