//! Vector pictures: the art and the glyphs. They are made into pixels only at the size that is
//! drawn, so they are small to download and sharp on any screen.

mod baked;
mod cutout;
mod library;
mod mask;
mod outline;
mod raster;

pub use cutout::Cut;
pub use library::{Font, Picture};
pub use outline::Patch;
pub use raster::Bitmap;
