use super::Progress;

/// How an action's speed changes on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    /// The speed does not change.
    Linear,
    /// It starts slowly.
    In,
    /// It stops slowly.
    Out,
    /// It starts and stops slowly.
    InOut,
}

impl Easing {
    /// Turns the fraction of the time into the fraction of the way. Both go from 0 to 1.
    pub fn apply(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::InOut => t * t * (3.0 - 2.0 * t),
        }
    }
}

/// Counts the time of an action that has a fixed duration.
#[derive(Clone)]
pub struct Timer {
    duration: f32,
    elapsed: f32,
}

impl Timer {
    pub fn new(duration: f32) -> Self {
        Self { duration, elapsed: 0.0 }
    }

    /// Lets `seconds` pass, but stops at the duration.
    #[inline(always)]
    pub fn advance(&mut self, seconds: f32) -> Progress {
        let remaining = self.remaining();
        if seconds < remaining {
            self.elapsed += seconds;
            Progress::Running
        } else {
            self.finish();
            Progress::Done { time_left: seconds - remaining }
        }
    }

    pub fn finish(&mut self) {
        self.elapsed = self.duration;
    }

    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    pub fn remaining(&self) -> f32 {
        self.duration - self.elapsed
    }

    pub fn fraction_done(&self) -> f32 {
        if self.duration > 0.0 { self.elapsed / self.duration } else { 1.0 }
    }
}
