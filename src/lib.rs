//! **Priests and Devils** and **Hit UFO**, on one small action engine. Start with [`engine`] and [`games`].
//! To make your own game, start with [`SmallGame`] and the [`prelude`].
//!
#![doc = include_str!("../docs/architecture.md")]

pub mod addons;
pub mod assets;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
pub mod engine;
#[cfg(feature = "games")]
pub mod games;
pub mod graphics;
#[cfg(feature = "games")]
pub mod lab;
mod main_loop;
pub mod platform;
pub mod prelude;
pub mod replay;
pub mod shell;
mod small_game;
pub mod sound;
#[cfg(feature = "teacher")]
pub mod teacher;
pub mod xray;

pub use small_game::{SmallGame, play};

use addons::game::Catalogue;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
use cli::start;
#[cfg(all(not(feature = "cli"), not(target_arch = "wasm32")))]
use platform::native::start;
#[cfg(target_arch = "wasm32")]
use platform::web::start;
use std::process::ExitCode;

/// Runs a list of games, in a window or in a page.
pub fn run(games: Catalogue) -> ExitCode {
    start(games, main_loop::main_loop)
}
