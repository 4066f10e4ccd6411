//! The view of a picture that is larger than its window: dragged by the player, or gliding to a place.

use crate::engine::{Rect, Vec2};
use crate::graphics::frame::Frame;

/// The share of the way that a glide covers in a second, at its start.
const GLIDE_RATE: f32 = 9.0;

/// All is in the picture's own units.
#[derive(Default)]
pub struct Pan {
    /// The point that is in the middle of the window. None before the first frame.
    centre: Option<Vec2>,
    aim: Vec2,
}

impl Pan {
    pub fn look_at(&mut self, point: Vec2) {
        self.aim = point;
    }

    pub fn drag(&mut self, by: Vec2) {
        self.aim = self.centre.unwrap_or(self.aim) - by;
        self.centre = Some(self.aim);
    }

    /// Returns the point for the middle of a window that shows `seen` of the `picture`.
    pub fn settle(&mut self, picture: Rect, seen: Vec2, frame: &mut Frame) -> Vec2 {
        let slack = ((picture.size() - seen) / 2.0).max(Vec2::ZERO);
        let within = |point: Vec2| point.max(picture.center() - slack).min(picture.center() + slack);
        let aim = within(self.aim);
        let is_instant = frame.info.reduced_motion || !frame.info.running;
        let share = if is_instant { 1.0 } else { (GLIDE_RATE * frame.info.elapsed).min(1.0) };
        let centre = within(self.centre.unwrap_or(aim)).lerp(aim, share);
        self.centre = Some(centre);
        frame.animating |= centre.distance(aim) > 0.5;
        centre
    }
}
