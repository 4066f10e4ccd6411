//! What every game gets. It knows no game, and has no window of its own, so all of it runs in a plain test.
//!
//! Start at [`app`], which the main loop talks to, and [`director`].

mod any_scene;
pub mod app;
pub mod catalogue;
mod command;
pub mod director;
mod help;
pub mod input;
pub mod link;
pub mod messages;
pub mod options;
pub mod pacing;
mod play;
mod preferences;
pub mod problem;
pub mod replay;
pub mod result;
pub mod save;
mod screens;
pub mod session;
pub mod table;
pub mod verify;
pub mod viewport;
pub mod xray;
