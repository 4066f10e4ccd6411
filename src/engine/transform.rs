//! Unity's `Transform`. The world's x axis points right, y points up, and z points away from the player.

use super::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub position: Vec3,
    /// Degrees anticlockwise. A sprite always faces the player, so it turns only around the z axis.
    pub rotation: f32,
    /// 1 is the normal size.
    pub scale: f32,
}

impl Transform {
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    pub const fn at(position: Vec3) -> Self {
        Self { position, rotation: 0.0, scale: 1.0 }
    }

    /// The transform between this one (`t` = 0) and `other` (`t` = 1).
    #[inline(always)]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, t),
            rotation: self.rotation + (other.rotation - self.rotation) * t,
            scale: self.scale + (other.scale - self.scale) * t,
        }
    }

    /// Takes a transform that is relative to `parent`, and gives the same one in the world.
    pub fn to_world(self, parent: Self) -> Self {
        Self {
            position: parent.position + rotate(self.position, parent.rotation) * parent.scale,
            rotation: parent.rotation + self.rotation,
            scale: parent.scale * self.scale,
        }
    }

    /// Takes a transform in the world, and gives the same one relative to `parent`.
    pub fn to_local(self, parent: Self) -> Self {
        Self {
            position: rotate(self.position - parent.position, -parent.rotation) / parent.scale,
            rotation: self.rotation - parent.rotation,
            scale: self.scale / parent.scale,
        }
    }
}

fn rotate(point: Vec3, degrees: f32) -> Vec3 {
    Vec2::from_angle(degrees.to_radians()).rotate(point.truncate()).extend(point.z)
}
