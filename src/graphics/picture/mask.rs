//! Where a picture is drawn and where it is clear, for picking.

use super::{Bitmap, Cut, Picture};
use crate::engine::Vec2;
use std::sync::{LazyLock, OnceLock};

/// Pixels to a picture's unit.
const DENSITY: f32 = 48.0;

/// For each picture. One is made when it is first pointed at.
static MASKS: LazyLock<Vec<OnceLock<Bitmap>>> =
    LazyLock::new(|| (0..Picture::count()).map(|_| OnceLock::new()).collect());

impl Picture {
    /// Whether it hides what lies behind this point, which is in its own units.
    pub fn covers(self, point: Vec2) -> bool {
        let mask = MASKS[self.index()].get_or_init(|| self.rasterise(Vec2::splat(DENSITY), Cut::Rectangle));
        let pixel = point * DENSITY - mask.corner;
        let is_inside =
            (0.0..mask.width as f32).contains(&pixel.x) && (0.0..mask.height as f32).contains(&pixel.y);
        is_inside && mask.pixels[pixel.y as usize * mask.width + pixel.x as usize][3] > u8::MAX / 2
    }
}
