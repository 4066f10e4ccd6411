use super::Progress;

/// Counts out an action's duration.
#[derive(Clone)]
pub struct Timer {
    duration: f32,
    elapsed: f32,
}

impl Timer {
    pub fn new(duration: f32) -> Self {
        Self { duration, elapsed: 0.0 }
    }

    /// Takes what it needs of `seconds`. Returns how much that was, and whether the time is up.
    pub fn spend(&mut self, seconds: f32) -> (f32, Progress) {
        let left = self.duration - self.elapsed;
        if seconds < left {
            self.elapsed += seconds;
            (seconds, Progress::Running)
        } else {
            self.elapsed = self.duration;
            (left, Progress::Done { spare: seconds - left })
        }
    }

    pub fn finish(&mut self) {
        self.elapsed = self.duration;
    }

    pub fn rewind(&mut self) {
        self.elapsed = 0.0;
    }

    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    pub fn fraction_done(&self) -> f32 {
        if self.duration > 0.0 { self.elapsed / self.duration } else { 1.0 }
    }
}
