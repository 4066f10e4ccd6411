use super::{Act, Delay, Fly, MoveTo, Progress, Sequence};
use crate::engine::Vec3;
use enum_dispatch::enum_dispatch;

/// Any action. An enum, not a box, so that launching a disk allocates nothing.
#[enum_dispatch(Act)]
#[derive(Clone)]
pub enum Action {
    Delay,
    Fly,
    MoveTo,
    Sequence,
}

impl Action {
    /// The path that a target at `position` has yet to take, found by running a copy.
    pub fn future_path(&self, mut position: Vec3) -> Vec<Vec3> {
        const SLICE: f32 = 0.05;
        const MOST_POINTS: usize = 100;
        let mut copy = self.clone();
        let mut path = vec![position];
        let mut progress = Progress::Running;
        while progress == Progress::Running && path.len() < MOST_POINTS {
            progress = copy.advance(&mut position, SLICE);
            path.push(position);
        }
        path
    }
}
