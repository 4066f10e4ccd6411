//! Actions move things, so that controllers only say what is to happen: the course's `SSAction` family.

mod delay;
mod fly;
mod manager;
mod move_to;
mod sequence;
mod timer;

pub use delay::Delay;
pub use fly::Fly;
pub use manager::{ActionId, ActionManager, Event, EventKind, Job};
pub use move_to::MoveTo;
pub use sequence::{Repeat, Sequence};
pub use timer::Timer;

use super::Vec3;
use enum_dispatch::enum_dispatch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Running,
    /// Over, with `spare` seconds of the slice left for whatever comes next.
    Done {
        spare: f32,
    },
}

/// What every action can do.
#[enum_dispatch]
pub trait Act {
    fn name(&self) -> &'static str;

    /// Moves `position` on by `seconds`.
    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress;

    /// Makes it ready to run again from wherever its target then is.
    fn rewind(&mut self);

    /// From 0 at the start to 1 at the end.
    fn share_done(&self) -> f32;
}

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
    pub fn forecast(&self, mut position: Vec3) -> Vec<Vec3> {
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
