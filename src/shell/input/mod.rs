//! Input, one event at a time and in order. A press is matched against the frame that was last drawn.

mod dispatch;
mod event;
mod held;
mod keyboard;
mod pointer;
mod reader;

pub use event::{Input, Intent, Key};
pub use reader::InputReader;
