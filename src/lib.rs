//! **Priests and Devils** and **Hit UFO**, on one small action engine. The main loop is in `main.rs`.
//!
//! 1. [`engine`] knows no game. Start at [`engine::actions`], [`engine::pool`], [`engine::scene`] and [`engine::game`].
//! 2. [`games`] has a folder for each, and uses only the engine. Read the rules, then the controller, then the view.
//! 3. [`shell`] is what every game gets: the director, menus, links, replays, saves and the X-ray. It knows no game.
//! 4. [`platform`] alone touches the window, the page, storage and sound devices.
//! 5. [`teacher`] turns what a class hands in into marks. The students' page is built without it.
//! 6. `cli` reads the command line, and opens a window or runs `solve`, `verify` or `grade`.
//!
//! One frame runs input → command → rules → actions → events → judge → frame description → painter.
//!
#![doc = include_str!("../docs/architecture.md")]

pub mod addons;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod engine;
pub mod games;
pub mod graphics;
pub mod lab;
pub mod platform;
pub mod replay;
pub mod shell;
pub mod sound;
#[cfg(feature = "grading")]
pub mod teacher;
pub mod xray;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::start;
#[cfg(target_arch = "wasm32")]
pub use platform::web::start;
