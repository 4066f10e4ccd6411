//! Unity's `Rigidbody`: a mass that forces move.
//!
//! It uses only + − × ÷ and the square root. Every computer rounds those in the same way, so replays agree everywhere.

use super::Vec3;

/// After a collision, two bodies move apart at this fraction of the speed at which they met.
const RESTITUTION: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rigidbody {
    pub velocity: Vec3,
    pub mass: f32,
}

impl Rigidbody {
    /// Changes `position` and `velocity` to what they are after `force` has pushed the body for `seconds`.
    ///
    /// It uses a = F / m, and the same ½at² term as the ballistic flight. `force` already includes the weight.
    pub fn integrate(&mut self, position: &mut Vec3, force: Vec3, seconds: f32) {
        let change = force * (seconds / self.mass);
        *position += (self.velocity + 0.5 * change) * seconds;
        self.velocity += change;
    }

    /// Bounces two touching balls apart. `offset` points from this body to the other body.
    ///
    /// Returns the speed at which they met, or `None` if they are already moving apart.
    pub fn collide(&mut self, other: &mut Self, offset: Vec3) -> Option<f32> {
        let normal = offset.try_normalize()?;
        let closing_speed = (self.velocity - other.velocity).dot(normal);
        if closing_speed <= 0.0 {
            return None;
        }
        // Both bodies get the same impulse, so the lighter body changes its velocity more.
        let impulse = (1.0 + RESTITUTION) * closing_speed / (1.0 / self.mass + 1.0 / other.mass);
        self.velocity -= normal * impulse / self.mass;
        other.velocity += normal * impulse / other.mass;
        Some(closing_speed)
    }
}
