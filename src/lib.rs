//! **Priests and Devils** and **Hit UFO**, on one small action engine. Start with [`engine`] and [`games`].
//!
#![doc = include_str!("../docs/architecture.md")]

pub mod addons;
pub mod assets;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod engine;
pub mod games;
pub mod graphics;
pub mod lab;
mod main_loop;
pub mod platform;
pub mod replay;
pub mod shell;
pub mod sound;
#[cfg(feature = "grading")]
pub mod teacher;
pub mod xray;

use addons::any_scene::SceneBuilder;
use addons::game::{Catalogue, Game};
use addons::options::Options;
#[cfg(not(target_arch = "wasm32"))]
use cli::start;
use engine::scene::Scene;
#[cfg(target_arch = "wasm32")]
use platform::web::start;
use std::process::ExitCode;

/// The names that a small game needs: `use priests_and_ufos::prelude::*;`.
pub mod prelude {
    pub use crate::assets;
    pub use crate::engine::actions::{
        Action, Delay, Easing, Fly, MoveTo, Parallel, Progress, Repeat, RotateBy, ScaleTo, Sequence, Timer,
    };
    pub use crate::engine::clock::STEP;
    pub use crate::engine::pool::Handle;
    pub use crate::engine::scene::Scene;
    pub use crate::engine::transform::Transform;
    pub use crate::engine::world::{World, WorldView};
    pub use crate::engine::{Vec2, Vec3, vec2, vec3};
    pub use crate::graphics::frame::Frame;
    pub use crate::graphics::language::Phrase;
    pub use crate::graphics::style::Style;
}

/// Runs a list of games, in a window or in a page.
pub fn run(games: Catalogue) -> ExitCode {
    start(games, main_loop::main_loop)
}

/// Runs one scene, with pause, restart and the X-ray. `new_scene` is called at the start and at each restart.
pub fn play<S: Scene + 'static>(title: &'static str, new_scene: fn() -> S) -> ExitCode {
    let open = move |_: &Options| SceneBuilder::new(new_scene()).build();
    // The game is needed until the program ends, so its memory is never freed.
    let game = Game::new("game", title.into(), Box::leak(Box::new(open)));
    run(Catalogue(vec![game].leak()))
}
