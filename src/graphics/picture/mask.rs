//! Tells which points of a picture are solid, so that a click on a clear part does not choose the picture.

use super::{Bitmap, Cut, Picture};
use crate::engine::Vec2;
use std::cell::RefCell;

/// How many pixels of a mask cover one unit of its picture.
const DENSITY: f32 = 48.0;

thread_local! {
    /// The masks, by the number of their picture. A mask is made when the player first points at its picture.
    static MASKS: RefCell<Vec<Option<Bitmap>>> = const { RefCell::new(Vec::new()) };
}

impl Picture {
    /// Whether the picture is solid at `point`, which is in the picture's own units.
    pub fn covers(self, point: Vec2) -> bool {
        MASKS.with_borrow_mut(|masks| {
            masks.resize_with(masks.len().max(self.index() + 1), || None);
            let rasterise = || self.rasterise(Vec2::splat(DENSITY), Cut::Rectangle);
            let mask = masks[self.index()].get_or_insert_with(rasterise);
            let pixel = point * DENSITY - mask.corner;
            let is_inside =
                (0.0..mask.width as f32).contains(&pixel.x) && (0.0..mask.height as f32).contains(&pixel.y);
            is_inside && mask.pixels[pixel.y as usize * mask.width + pixel.x as usize][3] > u8::MAX / 2
        })
    }
}
