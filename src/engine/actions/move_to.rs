use super::{Act, Progress, Timer};
use crate::engine::Vec3;

#[derive(Clone, Copy)]
enum Easing {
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
    easing: Easing,
    timer: Timer,
}

impl MoveTo {
    pub fn new(to: Vec3, seconds: f32) -> Self {
        Self { from: None, to, easing: Easing::Steady, timer: Timer::new(seconds) }
    }

    /// Starts and stops gently.
    pub fn gliding(self) -> Self {
        Self { easing: Easing::Glide, ..self }
    }

    /// Goes in an arc.
    pub fn hopping(self, height: f32) -> Self {
        Self { easing: Easing::Hop { height }, ..self }
    }
}

impl Act for MoveTo {
    fn name(&self) -> &'static str {
        "MoveTo"
    }

    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress {
        let from = *self.from.get_or_insert(*position);
        let (_, progress) = self.timer.spend(seconds);
        let t = self.timer.fraction_done();
        *position = match self.easing {
            _ if progress != Progress::Running => self.to,
            Easing::Steady => from.lerp(self.to, t),
            Easing::Glide => from.lerp(self.to, t * t * (3.0 - 2.0 * t)),
            Easing::Hop { height } => from.lerp(self.to, t) + Vec3::Y * (4.0 * height * t * (1.0 - t)),
        };
        progress
    }

    fn rewind(&mut self) {
        self.from = None;
        self.timer.rewind();
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}
