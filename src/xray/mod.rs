//! The X-ray: the engine's own state and messages, read live. It only reads a scene's world and events.
//!
//! `state` holds its settings. `panel` lays out the tabs, and each tab has a file.

mod command;
mod cursor;
mod diagram;
mod history;
mod in_scene;
mod list;
mod log;
mod panel;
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
pub use in_scene::{draw_in_scene, future_path};
pub use log::MessageLog;
pub use panel::draw_panel;
pub use place::cut_panel;
pub use state::Xray;
