//! How large a disk that scores is to the eye and to a finger. All is in world units, so it shrinks with the window.
//!
//! These numbers make every device and every shape of window about equally hard: see `tests/balance.rs`.

use crate::engine::Vec2;
use crate::engine::camera::Camera;
use crate::games::ufo::ruler::{Disk, Worth};

/// A saucer's radii, as shares of its width.
pub const SHAPE: Vec2 = Vec2::new(0.5, 0.3);

/// A rim is drawn round the disk that the ruler gives.
pub fn drawn_width(disk: Disk, camera: Camera) -> f32 {
    let rim = match (disk.worth, camera.is_oblique()) {
        // The timed mode's disks are large and slow already. Only an upright window, being narrow, makes them small.
        (Worth::Timed { .. }, false) => 0.0,
        (Worth::Timed { .. }, true) => 0.6,
        (_, false) => 1.2,
        (_, true) => 0.9,
    };
    disk.width + rim
}

/// The radii within which a press hits it. `reach` is what the pointer asks for, in pixels.
pub fn forgiven_radii(disk: Disk, camera: Camera, reach: f32) -> Vec2 {
    // The timed mode's field is deeper, so it is seen from further off.
    let units_a_pixel = if matches!(disk.worth, Worth::Timed { .. }) { 0.04 } else { 0.02 };
    SHAPE * drawn_width(disk, camera) + reach * units_a_pixel
}
