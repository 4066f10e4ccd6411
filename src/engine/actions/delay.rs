use super::{Action, Progress, Timer};
use crate::engine::transform::Transform;

/// Waits, and moves nothing.
#[derive(Clone)]
pub struct Delay {
    timer: Timer,
}

impl Delay {
    pub fn new(seconds: f32) -> Self {
        Self { timer: Timer::new(seconds) }
    }
}

impl Action for Delay {
    fn advance(&mut self, _: &mut Transform, seconds: f32) -> Progress {
        self.timer.advance(seconds)
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
