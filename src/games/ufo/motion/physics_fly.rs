use super::forces;
use crate::engine::Vec3;
use crate::engine::actions::{Action, Progress, Timer};
use crate::engine::rigidbody::Rigidbody;
use crate::engine::transform::Transform;
use crate::games::ufo::field::Field;

/// In seconds. Before this time, a disk bounces off every side of the field. So an early collision cannot
/// remove the disk before the player has had a chance to shoot it.
const SHORTEST_FLIGHT: f32 = 1.25;
const LONGEST_FLIGHT: f32 = 8.0;
/// A disk skips on the water only if both its horizontal and its downward speed are above this. Otherwise it sinks.
const SKIPPING_SPEED: f32 = 5.0;
/// A skip multiplies the velocity by these numbers.
const SKIP: Vec3 = Vec3::new(0.75, -0.5, 0.75);
/// A disk that bounces off a wall or the ceiling keeps this fraction of its speed in that direction.
const REBOUND: f32 = 0.4;

/// The course's `PhysicsFlyAction`. Forces move the disk until it sinks or leaves the field.
#[derive(Clone)]
pub struct PhysicsFly {
    pub body: Rigidbody,
    /// Whether the disk bounced off the water in the last step.
    pub has_skipped: bool,
    width: f32,
    wind: f32,
    field: Field,
    timer: Timer,
}

impl PhysicsFly {
    pub fn new(velocity: Vec3, width: f32, wind: f32, field: Field) -> Self {
        let body = Rigidbody { velocity, mass: forces::mass(width) };
        Self { body, has_skipped: false, width, wind, field, timer: Timer::new(LONGEST_FLIGHT) }
    }

    /// The three forces on the disk: its weight, the drag and the wind.
    pub fn forces(&self) -> [Vec3; 3] {
        [
            forces::weight(self.body.mass),
            forces::drag(self.width, self.body.velocity),
            forces::wind_push(self.width, self.wind),
        ]
    }

    fn may_end(&self) -> bool {
        self.timer.elapsed() >= SHORTEST_FLIGHT
    }

    fn is_fast_enough_to_skip(&self) -> bool {
        let velocity = self.body.velocity;
        velocity.with_y(0.0).length() > SKIPPING_SPEED && -velocity.y > SKIPPING_SPEED
    }

    /// Handles a disk that is outside the field. Returns `true` if it bounces back, and `false` if its flight
    /// ends.
    fn bounce_off_edges(&mut self, position: &mut Vec3) -> bool {
        let Field { floor, ceiling, half_width, half_depth } = self.field;
        if position.y < floor {
            position.y = floor;
            if self.may_end() && !self.is_fast_enough_to_skip() {
                return false;
            }
            self.body.velocity *= SKIP;
            self.has_skipped = true;
        }
        if position.x.abs() > half_width && self.may_end() {
            return false;
        }
        let velocity = &mut self.body.velocity;
        rebound(&mut position.x, &mut velocity.x, -half_width, half_width);
        rebound(&mut position.y, &mut velocity.y, floor, ceiling);
        rebound(&mut position.z, &mut velocity.z, -half_depth, half_depth);
        true
    }
}

/// Keeps one coordinate between `low` and `high`, by bouncing off the wall that it has passed.
fn rebound(at: &mut f32, speed: &mut f32, low: f32, high: f32) {
    if *at < low {
        *at = low;
        *speed = REBOUND * speed.abs();
    } else if *at > high {
        *at = high;
        *speed = -REBOUND * speed.abs();
    }
}

impl Action for PhysicsFly {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let flight_time = seconds.min(self.timer.remaining());
        let progress = self.timer.advance(seconds);
        let [weight, drag, push] = self.forces();
        self.body.integrate(&mut transform.position, weight + (drag + push), flight_time);
        self.has_skipped = false;
        if self.field.contains(transform.position) || self.bounce_off_edges(&mut transform.position) {
            progress
        } else {
            self.timer.finish();
            Progress::Done { time_left: 0.0 }
        }
    }

    /// The length of this flight is not known in advance, so this is the fraction of the longest possible
    /// flight.
    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }

    fn velocity(&self) -> Option<Vec3> {
        Some(self.body.velocity)
    }
}
