use super::{Action, Progress, Timer};
use crate::engine::Vec3;
use crate::engine::ballistics::integrate;
use crate::engine::transform::Transform;

/// Flies under gravity for a given time: the course's `FlyAction`. Unlike the course's, this flight ends.
#[derive(Clone)]
pub struct Fly {
    velocity: Vec3,
    timer: Timer,
}

impl Fly {
    pub fn new(velocity: Vec3, seconds: f32) -> Self {
        Self { velocity, timer: Timer::new(seconds) }
    }
}

impl Action for Fly {
    /// Flies for `seconds`, or for the time that remains on `timer` if that is less.
    ///
    /// - [`integrate`] changes the position and `velocity`.
    /// - When the time is over, the result is `Done`, with the seconds left over.
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        // The flight may end in the middle of this step.
        let flight_time = seconds.min(self.timer.remaining());
        integrate(&mut transform.position, &mut self.velocity, flight_time);
        self.timer.advance(seconds)
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }

    fn velocity(&self) -> Option<Vec3> {
        Some(self.velocity)
    }
}
