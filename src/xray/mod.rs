//! The X-ray is a panel that shows the engine's state and messages while a game runs. It gets them by reading
//! the scene's world and events.
//!
//! `state.rs` holds the X-ray's settings, and `panel.rs` lays out its buttons and tabs. The tabs are drawn by
//! `diagram.rs`, `history.rs`, `pool.rs` and `rows.rs`.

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
