//! An example of an action that a game defines for itself, outside the engine.

use crate::engine::Vec3;
use crate::engine::actions::{Action, MoveTo, Progress};
use crate::engine::transform::Transform;

/// Jumps to a point in a given time.
#[derive(Clone)]
pub struct Hop {
    path: MoveTo,
    height: f32,
}

impl Hop {
    pub fn new(to: Vec3, height: f32, seconds: f32) -> Self {
        Self { path: MoveTo::new(to, seconds), height }
    }
}

impl Action for Hop {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let progress = self.path.advance(transform, seconds);
        // This parabola is 0 at both ends, and `height` in the middle.
        let t = self.fraction_done();
        transform.position.y += 4.0 * self.height * t * (1.0 - t);
        progress
    }

    fn fraction_done(&self) -> f32 {
        self.path.fraction_done()
    }
}
