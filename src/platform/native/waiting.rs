//! When the window draws, and when it sleeps.

use crate::shell::pacing::Wake;
use macroquad::input::{MouseButton, get_keys_down, is_mouse_button_down};
use macroquad::miniquad::window;
use std::time::{Duration, Instant};

/// The window can wait for input or wait for a time, but not for both at once. So while it waits for a time,
/// it checks for input this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// On X11, an event that arrives during the last frame before the window sleeps is not seen until the next
/// event. So the window stays awake for this long after any input.
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(500);
/// How often the window looks for input while it stays awake.
const SHORT_SLEEP: Duration = Duration::from_millis(15);
/// macOS does not limit the frame rate of a window that can sleep, so we do.
const SHORTEST_FRAME: Duration = Duration::from_micros(if cfg!(target_os = "macos") { 16_000 } else { 0 });

pub struct Waiting {
    last_input: Instant,
    next_frame: Instant,
    frame_start: Instant,
}

impl Default for Waiting {
    fn default() -> Self {
        Self { last_input: Instant::now(), next_frame: Instant::now(), frame_start: Instant::now() }
    }
}

impl Waiting {
    pub fn begin_frame(&mut self, has_input: bool) {
        let mut due = self.frame_start + SHORTEST_FRAME;
        if has_input {
            self.last_input = Instant::now();
        } else {
            due = due.max(self.next_frame);
        }
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        self.frame_start = Instant::now();
    }

    pub fn end_frame(&mut self, wake: Wake) {
        let sleep = match wake {
            Wake::NextFrame => Duration::ZERO,
            Wake::After(seconds) => Duration::from_secs_f64(seconds).min(LONGEST_SLEEP),
            Wake::OnInput if is_anything_held() || self.last_input.elapsed() < AWAKE_AFTER_INPUT => {
                SHORT_SLEEP
            }
            Wake::OnInput => return,
        };
        self.next_frame = Instant::now() + sleep;
        window::schedule_update();
    }
}

/// macroquad does not wake the window when a key is released, or when a drag leaves the window.
/// So the window does not rest while a key or a button is down.
fn is_anything_held() -> bool {
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    !get_keys_down().is_empty() || buttons.into_iter().any(is_mouse_button_down)
}
