use super::{Action, Progress};
use crate::engine::transform::Transform;

/// Runs its children together, and ends when the last one ends.
#[derive(Clone)]
pub struct Parallel {
    /// The children that are still running.
    children: Vec<Box<dyn Action>>,
}

impl Parallel {
    pub fn new(children: Vec<Box<dyn Action>>) -> Self {
        Self { children }
    }
}

impl Action for Parallel {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let mut least_left = seconds;
        self.children.retain_mut(|child| match child.advance(transform, seconds) {
            Progress::Running => true,
            Progress::Done { time_left } => {
                least_left = least_left.min(time_left);
                false
            }
        });
        if self.children.is_empty() { Progress::Done { time_left: least_left } } else { Progress::Running }
    }

    fn fraction_done(&self) -> f32 {
        self.children.iter().map(|child| child.fraction_done()).fold(1.0, f32::min)
    }

    fn children(&self) -> &[Box<dyn Action>] {
        &self.children
    }
}
