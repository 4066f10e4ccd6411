//! This game's own action: an arrow's flight under gravity and wind.

use priests_and_ufos::prelude::*;

/// The flight time of an arrow from a fully drawn bow, in seconds.
const FASTEST: f32 = 0.5;

#[derive(Clone)]
pub struct Flight {
    velocity: Vec3,
    wind: f32,
    timer: Timer,
}

impl Flight {
    /// `power` is from 0 to 1. With full power and no wind, the flight ends exactly at `aim`.
    pub fn new(from: Vec3, aim: Vec3, power: f32, wind: f32) -> Self {
        let seconds = FASTEST * (2.0 - power);
        let lift = Vec3::Y * ballistics::GRAVITY * FASTEST / 2.0;
        Self { velocity: (aim - from) / seconds + lift, wind, timer: Timer::new(seconds) }
    }
}

impl Action for Flight {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        // The flight may end in the middle of this step.
        let time = seconds.min(self.timer.remaining());
        self.velocity.x += self.wind * time;
        ballistics::integrate(&mut transform.position, &mut self.velocity, time);
        transform.rotation = -4.0 * self.velocity.x;
        // A far arrow would be hard to see, so it grows as it flies.
        transform.scale = 1.0 + self.timer.fraction_done();
        self.timer.advance(seconds)
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }

    fn velocity(&self) -> Option<Vec3> {
        Some(self.velocity)
    }
}
