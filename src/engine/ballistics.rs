//! The ballistic integrator: flight under gravity alone.

use super::Vec3;

/// In units per second squared. It pulls downward.
pub const GRAVITY: f32 = 9.81;

/// Changes `position` and `velocity` to what they are after `seconds` of flight. Gravity pulls toward −y.
///
/// The ½at² term keeps the position on the exact parabola, for a step of any length.
pub fn integrate(position: &mut Vec3, velocity: &mut Vec3, seconds: f32) {
    *position += *velocity * seconds;
    position.y -= 0.5 * GRAVITY * seconds * seconds;
    velocity.y -= GRAVITY * seconds;
}
