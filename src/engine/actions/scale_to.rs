use super::{Action, Easing, Progress, Timer};
use crate::engine::transform::Transform;

/// Grows or shrinks to a scale in a given time.
#[derive(Clone)]
pub struct ScaleTo {
    /// The scale at the start. It is not known until the action's first step.
    from: Option<f32>,
    to: f32,
    easing: Easing,
    timer: Timer,
}

impl ScaleTo {
    pub fn new(to: f32, seconds: f32) -> Self {
        Self { from: None, to, easing: Easing::Linear, timer: Timer::new(seconds) }
    }

    pub fn eased(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }
}

impl Action for ScaleTo {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let from = *self.from.get_or_insert(transform.scale);
        let progress = self.timer.advance(seconds);
        let t = self.easing.apply(self.timer.fraction_done());
        transform.scale = from * (1.0 - t) + self.to * t;
        progress
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
