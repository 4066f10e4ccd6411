//! The forces on a flying disk. The width is the only property of the disk that they depend on.

use crate::engine::Vec3;
use crate::engine::ballistics::GRAVITY;

/// The drag force on a disk that is one unit wide and moves at a speed of one unit per second.
const AIR_RESISTANCE: f32 = 0.25;

/// All disks are equally thick, so a disk that is twice as wide has four times the mass.
pub fn mass(width: f32) -> f32 {
    width * width
}

pub fn weight(mass: f32) -> Vec3 {
    Vec3::NEG_Y * GRAVITY * mass
}

/// Drag grows more slowly with width than mass does, so a small disk slows down sooner.
pub fn drag(width: f32, velocity: Vec3) -> Vec3 {
    -velocity * AIR_RESISTANCE * width
}

/// `wind` is the speed of the air along x. If a disk moves at that speed, this force and the drag cancel out.
pub fn wind_push(width: f32, wind: f32) -> Vec3 {
    Vec3::X * wind * AIR_RESISTANCE * width
}
