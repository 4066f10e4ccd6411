//! The X-ray: the engine's own state and messages, read live. It does not exist while it is closed.
//!
//! `state` holds its settings, and `panel` lays out the sections, each of which has a file.

mod command;
mod cursor;
mod diagram;
mod history;
mod in_scene;
mod list;
pub mod log;
mod motion;
mod panel;
mod parts;
mod place;
mod pool;
mod rows;
mod state;

/// The words in `assets/text/*/xray.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/xray.rs"));
}

pub use command::XrayCommand;
pub use in_scene::draw_in_scene;
pub use panel::draw_panel;
pub use place::cut_panel;
pub use state::Xray;
