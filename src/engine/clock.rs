//! The fixed step. Games count time in whole steps, so no frame rate can change what happens.

pub const STEPS_PER_SECOND: u32 = 60;

/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// Turns uneven slices of real time into whole steps, and keeps the remainder for the next slice.
#[derive(Default)]
pub struct Clock {
    /// The fraction of a step that has passed but is not simulated yet.
    remainder: f64,
}

impl Clock {
    /// How many steps to take now that `seconds` more have passed.
    pub fn steps(&mut self, seconds: f64) -> u32 {
        let due = self.remainder + seconds * f64::from(STEPS_PER_SECOND);
        self.remainder = due.fract();
        due as u32
    }

    /// A frame usually falls between two steps. This says where: 0 is the previous step, and 1 is the latest.
    pub fn blend(&self) -> f32 {
        self.remainder as f32
    }
}

/// The seconds that a countdown shows. It rounds up, so it shows 0 only when the time is up.
pub fn seconds_left(steps: u32) -> u32 {
    steps.div_ceil(STEPS_PER_SECOND)
}
