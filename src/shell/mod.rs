//! What every game gets. It knows no game, and has no window of its own, so all of it runs in a plain test.
//!
//! Start at [`app`], which the main loop talks to, and [`director`].

pub mod app;
mod command;
pub mod director;
mod help;
mod history;
pub mod input;
pub mod messages;
pub mod pacing;
mod past_game;
pub mod play;
mod preferences;
mod progress;
mod screens;
mod setup;
mod situation;
pub mod storage;
pub mod viewport;

/// The words in `assets/text/*/shell.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/shell.rs"));
}
