use super::{Action, Easing, Progress, Timer};
use crate::engine::Vec3;
use crate::engine::transform::Transform;

/// Moves to a point in a given time: the course's `CCMoveToAction`.
#[derive(Clone)]
pub struct MoveTo {
    /// The position at the start. It is not known until the action's first step.
    from: Option<Vec3>,
    to: Vec3,
    easing: Easing,
    timer: Timer,
}

impl MoveTo {
    pub fn new(to: Vec3, seconds: f32) -> Self {
        Self { from: None, to, easing: Easing::Linear, timer: Timer::new(seconds) }
    }

    pub fn eased(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }
}

impl Action for MoveTo {
    /// Moves `transform.position` along the straight line from `from` to `to`.
    ///
    /// - The first step stores the object's position in `from`.
    /// - `timer` counts the seconds, and `easing` turns the fraction of the time into the fraction of the way.
    /// - When the time is over, the object is at `to`. The result is then `Done`, with the seconds left over.
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let from = *self.from.get_or_insert(transform.position);
        let progress = self.timer.advance(seconds);
        let t = self.easing.apply(self.timer.fraction_done());
        transform.position = from * (1.0 - t) + self.to * t;
        progress
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
