//! Pictures of the state graph.
//!
//! `diagram.rs` and `tile.rs` draw states and edges, for the river, the search lab and the quiz.
//! The other files make the panel that the player opens beside the river.

pub mod badge;
pub mod diagram;
mod edges;
mod key;
mod panel;
pub mod tile;

pub use panel::GraphPanel;
