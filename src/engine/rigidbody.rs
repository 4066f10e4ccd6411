//! A disk that forces move: Unity's `Rigidbody`.
//!
//! It uses only + − × ÷ and the square root, which every computer rounds alike, so replays agree everywhere.

use super::Vec3;
use crate::games::ufo::motion::forces;

/// The share of their closing speed with which two bodies part.
const RESTITUTION: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rigidbody {
    pub velocity: Vec3,
    pub width: f32,
}

impl Rigidbody {
    pub fn mass(&self) -> f32 {
        forces::mass(self.width)
    }

    pub fn net_force(&self, wind: f32) -> Vec3 {
        let [weight, drag, push] = self.forces(wind);
        weight + (drag + push)
    }

    /// Its weight, the drag and the wind's push.
    pub fn forces(&self, wind: f32) -> [Vec3; 3] {
        [
            forces::weight(self.mass()),
            forces::drag(self.width, self.velocity),
            forces::wind_push(self.width, wind),
        ]
    }

    /// One step under `force`: a = F / m, with the same ½at² term as the kinematic flight has.
    pub fn integrate(&mut self, position: &mut Vec3, force: Vec3, seconds: f32) {
        let change = force * (seconds / self.mass());
        *position += (self.velocity + 0.5 * change) * seconds;
        self.velocity += change;
    }

    /// Bounces two bodies apart, as balls, if they touch and are closing. Returns the speed at which they met.
    ///
    /// `offset` leads from this one to the other. Both get the same impulse, so the lighter is turned more.
    pub fn collide(&mut self, other: &mut Self, offset: Vec3) -> Option<f32> {
        if offset.length() > (self.width + other.width) / 2.0 {
            return None;
        }
        let normal = offset.try_normalize()?;
        let closing_speed = (self.velocity - other.velocity).dot(normal);
        if closing_speed <= 0.0 {
            return None;
        }
        let impulse = (1.0 + RESTITUTION) * closing_speed / (1.0 / self.mass() + 1.0 / other.mass());
        self.velocity -= normal * impulse / self.mass();
        other.velocity += normal * impulse / other.mass();
        Some(closing_speed)
    }
}
