use super::{Act, Progress, Timer};
use crate::engine::Vec3;

/// Waits.
#[derive(Clone)]
pub struct Delay(Timer);

impl Delay {
    pub fn new(seconds: f32) -> Self {
        Self(Timer::new(seconds))
    }
}

impl Act for Delay {
    fn name(&self) -> &'static str {
        "Delay"
    }

    fn advance(&mut self, _: &mut Vec3, seconds: f32) -> Progress {
        self.0.spend(seconds).1
    }

    fn rewind(&mut self) {
        self.0.rewind();
    }

    fn fraction_done(&self) -> f32 {
        self.0.fraction_done()
    }
}
