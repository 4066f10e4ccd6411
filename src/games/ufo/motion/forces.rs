//! The forces on a flying disk. Its width decides both its mass and its air resistance.

use crate::engine::Vec3;
use crate::engine::ballistics::GRAVITY;

/// The force of the air on a disk one unit wide, for each unit of speed.
const AIR_RESISTANCE: f32 = 0.25;

/// All disks are equally thick, so twice the width is four times the mass.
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
