//! What a scene draws with: sprites, text, widgets and the [`frame::Frame`] that holds them.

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
