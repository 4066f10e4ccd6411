//! Priests and Devils: take everyone across a river, and never let devils outnumber priests on a bank.
//!
//! Read `river.rs` (the scene), then `controller.rs`, `actors.rs` and `judge.rs`.
//!
//! These words are used throughout the folder:
//!
//! - A *figure* is one priest or one devil.
//! - A *crowd* is a count of figures, and a *load* is the crowd that is in the boat.
//! - A *crossing* is one trip of the boat, in either direction.
//! - A *deal* is a random puzzle that is made from a seed, and its *band* is its difficulty.

mod actors;
mod chooser;
pub mod command;
pub mod controller;
pub mod crowd;
pub mod deal;
pub mod describe;
pub mod event;
pub mod hop;
pub mod journey;
pub mod judge;
pub mod layout;
pub mod light;
mod menu;
pub mod plan;
pub mod problem;
mod report;
pub mod river;
pub mod roster;
pub mod rules;
pub mod search;
pub mod settings;
pub mod solver;
pub mod sounds;
pub mod stored;
pub mod view;
mod xray;

/// The words in `assets/text/*/crossing.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/crossing.rs"));
}

/// The pictures in `assets/art/crossing`.
pub mod art {
    pub use crate::graphics::art::*;
    include!(concat!(env!("OUT_DIR"), "/art/crossing.rs"));
}

use crate::addons::any_scene::{AnyScene, SceneBuilder};
use crate::addons::game::Game;
use crate::addons::options::{HELP, Options};
use crate::lab::{Quiz, SearchLab};
use menu::CrossingMenu;
use plan::{CrossingOptions, Mode, Plan};
use river::River;

/// The options choose one of three scenes: the river, the search lab, or the lab's quiz.
pub const CROSSING: Game = Game {
    options: &CrossingOptions,
    menu: &CrossingMenu,
    loss_title: text::TITLE_LOST,
    ..Game::new("crossing", text::TITLE_CROSSING, &open)
};

fn open(options: &Options) -> Box<dyn AnyScene> {
    let plan = Plan::read(options).expect("the options have been checked");
    match plan.mode {
        Mode::River => {
            let river = River::new(plan.settings(), options.is(&HELP, "on"));
            SceneBuilder::with_commands(river).with_report().with_replays().with_inspect().build()
        }
        Mode::Lab(strategy) => SceneBuilder::with_commands(SearchLab::new(plan.settings(), strategy))
            .with_report()
            .with_inspect()
            .build(),
        Mode::Quiz(strategy) => SceneBuilder::with_commands(Quiz::new(plan.exam(strategy)))
            .with_report()
            .with_replays()
            .with_inspect()
            .build(),
    }
}
