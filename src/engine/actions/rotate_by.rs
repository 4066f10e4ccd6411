use super::{Action, Easing, Progress, Timer};
use crate::engine::transform::Transform;

/// Turns anticlockwise by an angle in a given time.
#[derive(Clone)]
pub struct RotateBy {
    /// The rotation at the start. It is not known until the action's first step.
    from: Option<f32>,
    degrees: f32,
    easing: Easing,
    timer: Timer,
}

impl RotateBy {
    pub fn new(degrees: f32, seconds: f32) -> Self {
        Self { from: None, degrees, easing: Easing::Linear, timer: Timer::new(seconds) }
    }

    pub fn eased(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }
}

impl Action for RotateBy {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let from = *self.from.get_or_insert(transform.rotation);
        let progress = self.timer.advance(seconds);
        let t = self.easing.apply(self.timer.fraction_done());
        transform.rotation = from + self.degrees * t;
        progress
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
