//! What every game gets around its scene: menus, cards, input, saved games and the host page's messages.
//!
//! It knows no game and opens no window, so all of it runs in a plain test. Start at [`app`].

pub mod app;
mod command;
pub mod current_game;
pub mod input;
pub mod messages;
mod navigation;
pub mod pacing;
pub mod saves;
mod screens;
mod student;
pub mod viewport;

/// The words in `assets/text/*/shell.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/shell.rs"));
}
