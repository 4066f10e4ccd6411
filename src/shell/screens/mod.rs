//! The shell's own screens. Each only reads the director and writes the frame.

mod bars;
mod end;
mod keys;
mod menu;
mod puzzles;
mod tools;

pub use bars::{bars, pause, tooltip};
pub use end::{end, end_title};
pub use keys::keys;
pub use menu::menu;
pub use puzzles::puzzles;
