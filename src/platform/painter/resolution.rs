//! The sizes at which the atlas keeps a picture.

use crate::engine::{Vec2, vec2};
use crate::graphics::frame::Sprite;
use crate::graphics::picture::{Bitmap, Cut, Picture};

/// The least and most texels to a picture's unit.
const DENSITIES: [f32; 2] = [2.0, 256.0];
/// A picture this small keeps its sharpness. Panels are filled from the middle of a disc, and a smaller disc
/// has no solid middle.
const LEAST_BLURRED: f32 = 8.0;
/// Without these low bits a positive float keeps two steps in each doubling, and its root four.
const BITS_DROPPED: u32 = 22;

#[derive(Clone, Copy, PartialEq)]
pub enum Resolution {
    /// For graphics: so many texels to the unit, across and down.
    Exact([u16; 2]),
    /// For the world, where things come and go in depth: one of a few sizes, each a step sharper than the last.
    Stepped(u16),
}

impl Resolution {
    /// For a graphic drawn with so many screen pixels to its unit.
    pub fn exact(pixels: f32) -> Self {
        Self::Exact([whole(pixels); 2])
    }

    /// Twice the texels across lets small text sit between pixels and stay sharp.
    pub fn for_text(pixels: f32) -> Self {
        let down = whole(pixels);
        Self::Exact([if down < 32 { 2 * down } else { down }, down])
    }

    /// The first step that is sharp enough for `sprite`, at `density` screen pixels to a layout pixel.
    #[inline]
    pub fn stepped(sprite: &Sprite, density: f32) -> Self {
        let [least, most] = DENSITIES;
        let step_for = |side: Vec2| step_of(side.length_squared() * (density * density));
        let step = step_for(sprite.across).max(step_for(sprite.down)) + 1;
        Self::Stepped(step.clamp(step_of(least * least), step_of(most * most)))
    }

    /// Also returns the texels to its unit. `sharpness` below 1 makes it smaller.
    pub fn make(self, picture: Picture, sharpness: f32) -> (Bitmap, Vec2) {
        let (density, cut) = match self {
            Self::Exact([across, down]) => (vec2(across.into(), down.into()), Cut::Rectangle),
            Self::Stepped(step) => {
                (Vec2::splat(f32::from_bits(u32::from(step) << BITS_DROPPED).sqrt()), Cut::Snug)
            }
        };
        let density = (density * sharpness).max(density.min(Vec2::splat(LEAST_BLURRED)));
        (picture.rasterise(density, cut), density)
    }
}

#[inline]
fn step_of(squared_density: f32) -> u16 {
    (squared_density.to_bits() >> BITS_DROPPED) as u16
}

fn whole(pixels: f32) -> u16 {
    pixels.round().clamp(DENSITIES[0], DENSITIES[1]) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::art;

    #[test]
    fn the_disc_that_fills_a_panel_has_a_solid_middle_however_full_the_atlas_is() {
        for sharpness in [1.0, 0.8, 0.5, 0.2] {
            let (Bitmap { width, height, pixels, .. }, _) = Resolution::exact(4.0).make(art::DISC, sharpness);
            assert_eq!(pixels[height / 2 * width + width / 2][3], u8::MAX);
        }
    }
}
