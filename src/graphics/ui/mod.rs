//! The user interface: buttons, cards and panels, and the commands that they give.

mod button;
mod card;
mod commands;
mod pan;
pub mod panels;

pub use button::{Button, Look};
pub use card::{Card, Draw};
pub use commands::{Commands, Ui};
pub use pan::{Pan, PanCommand};
