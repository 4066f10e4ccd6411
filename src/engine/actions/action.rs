use super::{Act, Delay, Fly, MoveTo, PhysicsFly, Progress, Sequence};
use crate::engine::Vec3;
use crate::engine::clock::STEP;
use enum_dispatch::enum_dispatch;

/// Any action. An enum, not a box, so that launching a disk allocates nothing.
#[enum_dispatch(Act)]
#[derive(Clone)]
pub enum Action {
    Delay,
    Fly,
    MoveTo,
    PhysicsFly,
    Sequence,
}

impl Action {
    /// None unless it is a flight.
    pub fn velocity(&self) -> Option<Vec3> {
        match self {
            Self::Fly(flight) => Some(flight.velocity()),
            Self::PhysicsFly(flight) => Some(flight.body.velocity),
            _ => None,
        }
    }

    /// The path that a target at `position` has yet to take, found by running a copy in the game's own steps.
    pub fn future_path(&self, mut position: Vec3) -> Vec<Vec3> {
        const STEPS_A_POINT: usize = 3;
        const MOST_STEPS: usize = 480;
        let mut copy = self.clone();
        let mut path = vec![position];
        for step in 1..=MOST_STEPS {
            if copy.advance(&mut position, STEP) != Progress::Running {
                path.push(position);
                break;
            }
            if step % STEPS_A_POINT == 0 {
                path.push(position);
            }
        }
        path
    }
}
