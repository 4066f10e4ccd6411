//! Turns a picture into pixels.

use super::cutout::{Cut, cutout};
use super::{Patch, Picture};
use crate::engine::{Vec2, vec2};
use crate::graphics::colour::Colour;
use ab_glyph_rasterizer::{Rasterizer, point};

/// Pixels with premultiplied alpha and a clear border, so that scaling them leaves no dark edge.
pub struct Bitmap {
    /// The top left corner, in pixels from the picture's anchor.
    pub corner: Vec2,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
    /// A triangle inside the bitmap that holds the picture, in pixels from the anchor.
    pub cutout: Option<[Vec2; 3]>,
}

impl Picture {
    /// Adds a white picture that fills these polygons.
    pub(super) fn from_contours(contours: Vec<Vec<Vec2>>) -> Self {
        let patches = [Patch::white(contours)];
        Self::add(move |density| Bitmap::from_patches(&patches, density, Cut::Rectangle))
    }

    /// `density` is how many pixels cover one unit of the picture, across and down.
    pub fn rasterise(self, density: Vec2, cut: Cut) -> Bitmap {
        match self.rasteriser() {
            Some(rasterise) => rasterise(density),
            None => Bitmap::from_patches(&self.patches(0.15 / density.max_element()), density, cut),
        }
    }
}

impl Bitmap {
    /// Puts the clear border round some pixels, which have four bytes each. `corner` is where the first pixel is.
    pub(crate) fn with_border(corner: Vec2, width: usize, bytes: &[u8]) -> Self {
        const CLEAR: [u8; 4] = [0; 4];
        let mut pixels = vec![CLEAR; width + 2];
        for row in bytes.as_chunks::<4>().0.chunks(width) {
            pixels.push(CLEAR);
            pixels.extend(row);
            pixels.push(CLEAR);
        }
        pixels.extend(vec![CLEAR; width + 2]);
        Self {
            corner: corner - 1.0,
            width: width + 2,
            height: pixels.len() / (width + 2),
            pixels,
            cutout: None,
        }
    }

    fn from_patches(patches: &[Patch], density: Vec2, cut: Cut) -> Self {
        let points: Vec<Vec2> = patches.iter().flat_map(|patch| in_pixels(patch, density)).collect();
        let cutout = if cut == Cut::Snug { cutout(&points) } else { None };
        let (corner, width, height) = pixel_bounds(points.into_iter().chain(cutout.into_iter().flatten()));
        let mut bitmap = Bitmap { corner, width, height, pixels: vec![[0; 4]; width * height], cutout };
        let mut coverage = Rasterizer::new(0, 0);
        for patch in patches {
            bitmap.paint(patch, density, &mut coverage);
        }
        bitmap
    }

    fn paint(&mut self, patch: &Patch, density: Vec2, coverage: &mut Rasterizer) {
        let (corner, width, height) = pixel_bounds(in_pixels(patch, density));
        coverage.reset(width, height);
        let placed = |at: &Vec2| point(at.x * density.x - corner.x, at.y * density.y - corner.y);
        for contour in &patch.contours {
            for (from, to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
                coverage.draw_line(placed(from), placed(to));
            }
        }
        let inset = corner - self.corner;
        let (mut row, to_units) = (inset.y as usize * self.width + inset.x as usize, density.recip());
        // We count x and y ourselves, because `for_each_pixel_2d` divides twice for every pixel.
        let (mut x, mut y) = (0, 0);
        coverage.for_each_pixel(|_, covered| {
            if covered > 0.004 {
                let colour = patch.colour_at((corner + vec2(x as f32, y as f32) + 0.5) * to_units);
                cover(&mut self.pixels[row + x], colour, covered);
            }
            x += 1;
            if x == width {
                x = 0;
                y += 1;
                row += self.width;
            }
        });
    }
}

/// Paints `colour` over a pixel. `covered` is how much of the pixel the shape covers, from 0 to 1.
fn cover(pixel: &mut [u8; 4], colour: Colour, covered: f32) {
    if covered > 0.996 && colour.is_solid() {
        *pixel = colour.0;
    } else {
        let [red, green, blue, alpha] = colour.0;
        let share = (f32::from(alpha) * covered + 0.5) as u8;
        *pixel = Colour(*pixel).mix_bytes(Colour([red, green, blue, 255]), share).0;
    }
}

fn in_pixels(patch: &Patch, density: Vec2) -> impl Iterator<Item = Vec2> {
    patch.contours.iter().flatten().map(move |&at| at * density)
}

fn pixel_bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, usize, usize) {
    let boxes = points.map(|at| (at, at));
    let (low, high) = boxes.reduce(|all, next| (all.0.min(next.0), all.1.max(next.1))).unwrap_or_default();
    let corner = low.floor() - 1.0;
    let size = high.ceil() + 1.0 - corner;
    (corner, size.x as usize, size.y as usize)
}
