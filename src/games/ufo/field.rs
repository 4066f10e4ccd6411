//! The space in which disks fly.

use crate::engine::Vec3;
use crate::engine::ballistics::GRAVITY;

/// A box with a floor, a ceiling, and walls at `±half_width` in x and `±half_depth` in z.
#[derive(Clone, Copy)]
pub struct Field {
    pub floor: f32,
    /// A disk reaches the ceiling only if another disk knocks it up.
    pub ceiling: f32,
    pub half_width: f32,
    pub half_depth: f32,
}

impl Field {
    pub fn contains(&self, point: Vec3) -> bool {
        let is_between_walls = point.x.abs() <= self.half_width && point.z.abs() <= self.half_depth;
        is_between_walls && self.floor <= point.y && point.y <= self.ceiling
    }

    /// The seconds until a disk that is thrown from inside the field reaches the floor or a wall.
    pub fn flight_time(self, from: Vec3, velocity: Vec3) -> f32 {
        let height = from.y - self.floor;
        let to_floor = (velocity.y + (velocity.y * velocity.y + 2.0 * GRAVITY * height).sqrt()) / GRAVITY;
        let to_wall = |wall: f32, at: f32, speed: f32| (wall - at * speed.signum()) / speed.abs();
        let to_side = to_wall(self.half_width, from.x, velocity.x);
        let to_front_or_back = to_wall(self.half_depth, from.z, velocity.z);
        to_floor.min(to_side).min(to_front_or_back)
    }
}
