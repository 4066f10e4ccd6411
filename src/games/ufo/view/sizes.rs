//! How large a disk is drawn, and how near a press must be to hit it. Both are in world units, so they shrink
//! with the window.
//!
//! These numbers make the game about equally hard on every device. `tests/slow/balance.rs` measures that.

use crate::engine::Vec2;
use crate::engine::camera::Camera;
use crate::games::ufo::ruler::{Disk, Worth};

/// A saucer's horizontal and vertical radius, as fractions of its width.
pub const SHAPE: Vec2 = Vec2::new(0.5, 0.3);

/// A disk is drawn a little wider than the ruler says.
pub fn drawn_width(disk: Disk, camera: Camera) -> f32 {
    let rim = match (disk.worth, camera.is_oblique()) {
        // The timed mode's disks are already large and slow. They need extra width only in a narrow, portrait window.
        (Worth::Timed { .. }, false) => 0.0,
        (Worth::Timed { .. }, true) => 0.6,
        (_, false) => 1.2,
        (_, true) => 0.9,
    };
    disk.width + rim
}

/// A press inside these radii hits the disk. `reach` is the extra distance for a mouse or a finger, in pixels.
pub fn hit_radii(disk: Disk, camera: Camera, reach: f32) -> Vec2 {
    // The timed mode's field is deeper, so its camera is further away and a pixel covers more units.
    let units_per_pixel = if matches!(disk.worth, Worth::Timed { .. }) { 0.04 } else { 0.02 };
    SHAPE * drawn_width(disk, camera) + reach * units_per_pixel
}
