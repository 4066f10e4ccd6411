//! The sizes at which the atlas keeps a picture.

use crate::engine::{Vec2, vec2};
use crate::graphics::frame::Sprite;
use crate::graphics::picture::{Bitmap, Cut, MAX_IMAGE_SIDE, Picture};

/// The fewest and the most texels to a picture's unit.
const MIN_DENSITY: f32 = 2.0;
const MAX_DENSITY: f32 = 256.0;
/// A full atlas makes no picture smaller than this. Panels are filled from the middle of a disc,
/// and a smaller disc has no solid middle.
const MIN_REDUCED_DENSITY: f32 = 8.0;
/// How many sizes of a sprite the atlas may keep, from one size to twice that size.
/// The formula in [`Resolution::stepped`] works only for 4.
const STEPS_PER_DOUBLING: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Resolution {
    /// For graphics: this many texels to the unit, across and down.
    Exact([u16; 2]),
    /// For sprites, whose size changes with their depth: one of a few sizes, so that the atlas does not fill up.
    Stepped(u16),
}

impl Resolution {
    /// For a graphic drawn with this many screen pixels to its unit.
    pub fn exact(pixels: f32) -> Self {
        Self::Exact([whole(pixels); 2])
    }

    /// Twice the texels across lets small text sit between pixels and stay sharp.
    pub fn for_text(pixels: f32) -> Self {
        let down = whole(pixels);
        Self::Exact([if down < 32 { 2 * down } else { down }, down])
    }

    /// The first step that is sharp enough for `sprite`, at `density` screen pixels to a layout pixel.
    pub fn stepped(sprite: &Sprite, density: f32) -> Self {
        // This runs for every sprite, so it works with squared lengths and needs no square root.
        let squared = sprite.across.length_squared().max(sprite.down.length_squared()) * density * density;
        // A picture from a file is only one unit long, so it may need many more texels to the unit.
        let is_limited = squared > MAX_DENSITY * MAX_DENSITY && sprite.picture.is_baked();
        let most = if is_limited { MAX_DENSITY } else { MAX_IMAGE_SIDE as f32 };
        let squared = squared.max(MIN_DENSITY * MIN_DENSITY).min(most * most);
        // The step is 4 × log2(length), rounded up. That equals log2(length⁴), which is fast for a whole number.
        Self::Stepped(((squared * squared) as u64).next_power_of_two().ilog2() as u16)
    }

    /// Returns the bitmap, and its texels to the picture's unit. A `sharpness` below 1 makes it smaller.
    pub fn rasterise(self, picture: Picture, sharpness: f32) -> (Bitmap, Vec2) {
        let (density, cut) = match self {
            Self::Exact([across, down]) => (vec2(across.into(), down.into()), Cut::Rectangle),
            Self::Stepped(step) => {
                (Vec2::splat((f32::from(step) / STEPS_PER_DOUBLING as f32).exp2()), Cut::Snug)
            }
        };
        let density = density.min(Vec2::splat(MAX_IMAGE_SIDE as f32));
        let density = (density * sharpness).max(density.min(Vec2::splat(MIN_REDUCED_DENSITY)));
        (picture.rasterise(density, cut), density)
    }
}

fn whole(pixels: f32) -> u16 {
    pixels.round().clamp(MIN_DENSITY, MAX_DENSITY) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::art;

    #[test]
    fn the_disc_that_fills_a_panel_has_a_solid_middle_however_full_the_atlas_is() {
        for sharpness in [1.0, 0.8, 0.5, 0.2] {
            let (Bitmap { width, height, pixels, .. }, _) =
                Resolution::exact(4.0).rasterise(art::DISC, sharpness);
            assert_eq!(pixels[height / 2 * width + width / 2][3], u8::MAX);
        }
    }
}
