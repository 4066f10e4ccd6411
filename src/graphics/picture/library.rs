//! Every picture has a number. The baked pictures come first, and then those that are added while the game runs.

use super::Bitmap;
use super::baked::Library;
use crate::engine::Vec2;
use std::sync::{LazyLock, Mutex};

/// The art and the glyphs that the build script has put into the program.
pub(super) static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/pictures.bin"))).expect("a baked library")
});

/// Makes a picture's pixels. It is told how many pixels one unit of the picture needs, across and down.
type Rasterise = dyn Fn(Vec2) -> Bitmap + Sync;

/// Each added picture is a function, so a program holds only the decoders that it calls.
static ADDED: Mutex<Vec<&'static Rasterise>> = Mutex::new(Vec::new());

/// A piece of art, a glyph, or a picture from a file. It is only a number, so it is cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(u32);

impl Picture {
    /// The build script calls this, to give each picture in `assets/art` a constant.
    pub const fn baked(index: u32) -> Self {
        Self(index)
    }

    /// Adds a picture, which stays until the program ends.
    pub(crate) fn add(rasterise: impl Fn(Vec2) -> Bitmap + Sync + 'static) -> Self {
        let mut added = ADDED.lock().expect("no panic happens under this lock");
        added.push(Box::leak(Box::new(rasterise)));
        Self((LIBRARY.drawings.len() + added.len() - 1) as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_baked(self) -> bool {
        self.index() < LIBRARY.drawings.len()
    }

    /// `None` for a baked picture.
    pub(super) fn rasteriser(self) -> Option<&'static Rasterise> {
        let index = self.index().checked_sub(LIBRARY.drawings.len())?;
        Some(ADDED.lock().expect("no panic happens under this lock")[index])
    }
}
