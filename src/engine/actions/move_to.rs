use super::{Act, Progress, Timer};
use crate::engine::Vec3;

#[derive(Clone, Copy)]
enum Gait {
    Steady,
    Glide,
    Hop { height: f32 },
}

/// Goes to a point in a set time: the course's `CCMoveToAction`.
#[derive(Clone)]
pub struct MoveTo {
    /// Not known until its turn comes.
    from: Option<Vec3>,
    to: Vec3,
    gait: Gait,
    timer: Timer,
}

impl MoveTo {
    pub fn new(to: Vec3, seconds: f32) -> Self {
        Self { from: None, to, gait: Gait::Steady, timer: Timer::new(seconds) }
    }

    /// Starts and stops gently.
    pub fn gliding(self) -> Self {
        Self { gait: Gait::Glide, ..self }
    }

    /// Goes in an arc.
    pub fn hopping(self, height: f32) -> Self {
        Self { gait: Gait::Hop { height }, ..self }
    }
}

impl Act for MoveTo {
    fn name(&self) -> &'static str {
        "MoveTo"
    }

    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress {
        let from = *self.from.get_or_insert(*position);
        let (_, progress) = self.timer.spend(seconds);
        let t = self.timer.share_done();
        *position = match self.gait {
            _ if progress != Progress::Running => self.to,
            Gait::Steady => from.lerp(self.to, t),
            Gait::Glide => from.lerp(self.to, t * t * (3.0 - 2.0 * t)),
            Gait::Hop { height } => from.lerp(self.to, t) + Vec3::Y * (4.0 * height * t * (1.0 - t)),
        };
        progress
    }

    fn rewind(&mut self) {
        self.from = None;
        self.timer.rewind();
    }

    fn share_done(&self) -> f32 {
        self.timer.share_done()
    }
}
