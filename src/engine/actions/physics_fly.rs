use super::{Act, Progress, Timer};
use crate::engine::Vec3;
use crate::engine::ballistics::Field;
use crate::engine::rigidbody::Rigidbody;

/// In seconds. Until the first has passed the body bounces off every side of the field, so that no early
/// knock takes it from the player.
const SHORTEST_FLIGHT: f32 = 1.25;
const LONGEST_FLIGHT: f32 = 8.0;
/// A body skips only if it meets the water this fast, both along it and downward. Otherwise it sinks.
const SKIPPING_SPEED: f32 = 5.0;
/// The shares of its velocity that a skip leaves it.
const SKIP: Vec3 = Vec3::new(0.75, -0.5, 0.75);
/// The share of its speed with which it comes back from a side of the field.
const REBOUND: f32 = 0.4;

/// Flies under forces until it sinks or leaves the field: the course's `PhysicsFlyAction`.
#[derive(Clone)]
pub struct PhysicsFly {
    pub body: Rigidbody,
    /// It touched the water in the last step, and flew on.
    pub has_skipped: bool,
    wind: f32,
    field: Field,
    timer: Timer,
}

impl PhysicsFly {
    pub fn new(body: Rigidbody, wind: f32, field: Field) -> Self {
        Self { body, has_skipped: false, wind, field, timer: Timer::new(LONGEST_FLIGHT) }
    }

    /// Its weight, the drag and the wind's push.
    pub fn forces(&self) -> [Vec3; 3] {
        self.body.forces(self.wind)
    }

    fn may_end(&self) -> bool {
        self.timer.elapsed() >= SHORTEST_FLIGHT
    }

    fn is_fast_enough_to_skip(&self) -> bool {
        let velocity = self.body.velocity;
        velocity.with_y(0.0).length() > SKIPPING_SPEED && -velocity.y > SKIPPING_SPEED
    }

    /// For a body that has passed an edge of the field. Returns whether it flies on.
    fn meet_edges(&mut self, position: &mut Vec3) -> bool {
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

/// Keeps one coordinate between two walls.
fn rebound(at: &mut f32, speed: &mut f32, low: f32, high: f32) {
    if *at < low {
        *at = low;
        *speed = REBOUND * speed.abs();
    } else if *at > high {
        *at = high;
        *speed = -REBOUND * speed.abs();
    }
}

impl Act for PhysicsFly {
    fn name(&self) -> &'static str {
        "PhysicsFly"
    }

    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress {
        let (flown, progress) = self.timer.spend(seconds);
        let force = self.body.net_force(self.wind);
        self.body.integrate(position, force, flown);
        self.has_skipped = false;
        if self.field.contains(*position) || self.meet_edges(position) {
            progress
        } else {
            self.timer.finish();
            Progress::Done { spare: 0.0 }
        }
    }

    /// Forces cannot be undone, so it goes on at the velocity that it has.
    fn rewind(&mut self) {
        self.timer.rewind();
    }

    /// Its end is not known ahead, so this is the share of the longest flight.
    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
