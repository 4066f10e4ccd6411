//! Text, buttons and cards, written into a [`Frame`](super::frame::Frame).

mod button;
mod card;
mod control;
mod layout;
mod shapes;
mod text;

pub use button::{Button, Look};
pub use card::{Card, Draw};
pub use control::{Control, ControlId, Role};
pub use layout::{Area, BAR, GAP, TOUCH};
pub use text::{Caption, Style};
