//! The pictures that the build script has baked into the program.

use super::baked::{Library, UNIT};
use std::sync::LazyLock;

pub(super) static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/pictures.bin"))).expect("a baked library")
});

/// A piece of art or a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(u16);

impl Picture {
    /// The build script calls this, to give each picture in `assets/art` a constant.
    pub const fn baked(index: u16) -> Self {
        Self(index)
    }

    pub fn count() -> usize {
        LIBRARY.drawings.len()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Body,
    /// Has only the characters of the texts whose keys start with `title.`, and digits.
    Title,
}

impl Font {
    /// The character's picture, and its advance in ems.
    pub fn glyph(self, character: char) -> Option<(Picture, f32)> {
        let face = &LIBRARY.faces[self as usize];
        let index = face.characters.binary_search(&character).ok()?;
        Some((Picture(face.first + index as u16), f32::from(face.advances[index]) / UNIT))
    }
}
