//! Handles input events one at a time, in order. A press is checked against the last frame that was drawn.

mod dispatch;
mod event;
mod held;
mod keyboard;
mod pointer;
mod reader;

pub use event::{Input, Intent, Key};
pub use reader::InputReader;
