//! When the window draws, and when it sleeps.

use crate::shell::pacing::Wake;
use macroquad::miniquad::window;
use std::time::{Duration, Instant};

/// The window can sleep until input or until a time, but not both. So a countdown looks for input this often.
const LONGEST_NAP: Duration = Duration::from_millis(100);
/// Under X11, input that comes during the last frame before a rest waits for the input after it.
/// So the window stays awake for this long after any input, and while a button is down.
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(500);
/// macOS does not hold a window that can sleep to the screen's rate.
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

    pub fn end_frame(&mut self, wake: Wake, is_button_down: bool) {
        let nap = match wake {
            Wake::NextFrame => Duration::ZERO,
            Wake::After(seconds) => Duration::from_secs_f64(seconds).min(LONGEST_NAP),
            Wake::OnInput if is_button_down || self.last_input.elapsed() < AWAKE_AFTER_INPUT => {
                Duration::from_millis(15)
            }
            Wake::OnInput => return,
        };
        self.next_frame = Instant::now() + nap;
        window::schedule_update();
    }
}
