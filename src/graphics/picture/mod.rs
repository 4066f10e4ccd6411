//! Pictures: the art, the glyphs, and a game's own image files.
//!
//! A picture becomes pixels only at the size that is drawn. So our art is small to download, and sharp on any screen.

mod baked;
mod cutout;
mod font;
mod font_file;
mod library;
mod mask;
mod outline;
mod raster;

pub use cutout::Cut;
pub(crate) use font::DEVICE_FONTS;
pub use font::{Font, Glyph};
pub use library::Picture;
pub use outline::Patch;
pub use raster::Bitmap;

/// The most pixels on a side of a picture from a file. Four pictures of this size fit in the painter's atlas.
pub const MAX_IMAGE_SIDE: u32 = 1000;
