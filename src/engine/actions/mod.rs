//! Actions move things, so that a controller only says what should happen: the course's `SSAction` family.
//!
//! To write your own, implement [`Action`] in your game's folder. `games/crossing/hop.rs` is an example.

mod action;
mod delay;
mod fly;
mod manager;
mod move_to;
mod parallel;
mod rotate_by;
mod scale_to;
mod sequence;
mod timer;

pub use action::{Action, Progress};
pub use delay::Delay;
pub use fly::Fly;
pub use manager::{ActionEvent, ActionId, ActionManager, EventKind, Job};
pub use move_to::MoveTo;
pub use parallel::Parallel;
pub use rotate_by::RotateBy;
pub use scale_to::ScaleTo;
pub use sequence::{Repeat, Sequence};
pub use timer::{Easing, Timer};
