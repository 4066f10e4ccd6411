use super::{Act, Progress, Timer};
use crate::engine::Vec3;
use crate::engine::ballistics::{GRAVITY, integrate};

/// Flies under gravity for a set time: the course's `FlyAction`, but one that ends.
#[derive(Clone)]
pub struct Fly {
    velocity: Vec3,
    timer: Timer,
}

impl Fly {
    pub fn new(velocity: Vec3, seconds: f32) -> Self {
        Self { velocity, timer: Timer::new(seconds) }
    }

    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }
}

impl Act for Fly {
    fn name(&self) -> &'static str {
        "Fly"
    }

    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress {
        let (flown, progress) = self.timer.spend(seconds);
        integrate(position, &mut self.velocity, flown);
        progress
    }

    fn rewind(&mut self) {
        self.velocity.y += GRAVITY * self.timer.elapsed();
        self.timer.rewind();
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
