//! What a scene draws with: sprites, text, widgets and the [`frame::Frame`] that holds them.
//!
//! These words are used throughout the folder:
//!
//! - The *stage* is the part of the window that shows the game.
//! - A *card* is a dialog box, such as the one that appears during a pause.
//! - A *control* is anything that the player can press, and an *actor* is a control that is part of the
//!   scene.
//! - A *layout pixel* is the unit in which views measure. It grows and shrinks with the window.

pub mod colour;
pub mod date;
pub mod effects;
pub mod frame;
pub mod language;
pub mod layout;
pub mod picture;
pub mod scenery;
pub mod skybox;
pub mod style;
pub mod ui;

/// The words in `assets/text/*/common.txt`.
pub mod text {
    include!(concat!(env!("OUT_DIR"), "/text/common.rs"));
}

/// The pictures in `assets/art/common`.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art/common.rs"));
}
