//! Actions move things, so that controllers only say what is to happen: the course's `SSAction` family.

mod act;
mod action;
mod delay;
mod fly;
mod manager;
mod move_to;
mod physics_fly;
mod sequence;
mod timer;

pub use act::{Act, Progress};
pub use action::Action;
pub use delay::Delay;
pub use fly::Fly;
pub use manager::{ActionId, ActionManager, Event, EventKind, Job};
pub use move_to::MoveTo;
pub use physics_fly::PhysicsFly;
pub use sequence::{Repeat, Sequence};
pub use timer::Timer;
