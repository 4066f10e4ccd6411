//! Hit UFO: shoot the disks before they land.
//!
//! Read `scene.rs`, then `controller.rs`, `factory.rs` and `motion/`.
//!
//! These words are used throughout the folder:
//!
//! - A *trial* is one group of disks that are thrown together, and a *round* is a series of trials.
//! - The *field* is the space in which the disks fly.
//! - The *swarm* is a mode with no score, in which many disks fly at the same time.

pub mod cloak;
pub mod command;
pub mod controller;
pub mod disk;
pub mod event;
pub mod factory;
pub mod field;
pub mod gun;
pub mod judge;
mod menu;
pub mod motion;
mod report;
pub mod rounds;
pub mod ruler;
pub mod scene;
pub mod score;
pub mod settings;
pub mod sounds;
mod stars;
mod stored;
mod swarm;
mod view;
pub mod xray;

/// The words in `assets/text/*/ufo.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/ufo.rs"));
}

/// The pictures in `assets/art/ufo`.
pub mod art {
    pub use crate::graphics::art::*;
    include!(concat!(env!("OUT_DIR"), "/art/ufo.rs"));
}

use crate::addons::any_scene::{AnyScene, SceneBuilder};
use crate::addons::game::Game;
use crate::addons::options::{Options, SEED};
use menu::UfoMenu;
use scene::HitUfo;
use settings::{Settings, UfoOptions};

pub const HIT_UFO: Game = Game {
    options: &UfoOptions,
    menu: &UfoMenu,
    has_slow_play: true,
    is_a_contest: true,
    restarts_with_new_seed: true,
    ..Game::new("ufo", text::TITLE_UFO, &open)
};

fn open(options: &Options) -> Box<dyn AnyScene> {
    let scene = HitUfo::new(Settings::read(options), options.get(&SEED));
    SceneBuilder::with_commands(scene).with_report().with_replays().with_inspect().build()
}
