//! Recording a game's commands, replay codes, links, and checking results. None of this needs a screen.
//!
//! Start reading at [`recorder`].

pub mod code;
pub mod link;
pub mod playback;
pub mod problem;
pub mod record;
pub mod recorder;
pub mod result;
pub mod rival;
pub mod student;
pub mod verify;

/// The words in `assets/text/*/replay.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/replay.rs"));
}
