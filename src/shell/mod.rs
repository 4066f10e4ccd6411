//! What every game gets. It knows no game, and has no window of its own, so all of it runs in a plain test.
//!
//! Start at [`app`], which the main loop talks to, and [`director`].

mod any_scene;
pub mod app;
pub mod catalogue;
mod command;
pub mod director;
mod help;
mod history;
pub mod input;
pub mod link;
pub mod messages;
pub mod options;
pub mod pacing;
mod past_game;
mod play;
mod preferences;
pub mod problem;
mod progress;
pub mod replay;
pub mod result;
mod rival;
mod screens;
pub mod session;
mod setup;
mod situation;
pub mod storage;
pub mod student;
pub mod table;
pub mod verify;
pub mod viewport;
pub mod xray;
