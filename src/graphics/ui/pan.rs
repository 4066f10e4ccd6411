//! The view of a picture that is larger than its window: dragged by the player, or gliding to a place.

use crate::engine::{Rect, Vec2};
use crate::graphics::frame::{Frame, PanLimits};
use crate::graphics::layout::Area;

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

    /// Glides toward the point to look at, within the limits of the last picture.
    pub fn update(&mut self, frame: &Frame) {
        let Some(limits) = frame.targets.pan_limits else { return };
        let fraction = (GLIDE_RATE * frame.info.elapsed).min(1.0);
        self.centre = Some(self.centre_within(limits, frame).lerp(clamp(self.aim, limits), fraction));
    }

    /// The point of the picture to draw in the middle of the window.
    pub fn centre(&self, limits: PanLimits, frame: &mut Frame) -> Vec2 {
        let centre = self.centre_within(limits, frame);
        frame.targets.pan_limits = Some(limits);
        frame.animating |= centre.distance(clamp(self.aim, limits)) > 0.5;
        centre
    }

    fn centre_within(&self, limits: PanLimits, frame: &Frame) -> Vec2 {
        let glides = frame.info.running && !frame.info.reduced_motion;
        clamp(self.centre.filter(|_| glides).unwrap_or(self.aim), limits)
    }
}

/// The points that may be in the middle of a window which shows `seen` of the `picture`.
pub fn centres(picture: Rect, seen: Vec2) -> Rect {
    Rect::around(picture.center(), (picture.size() - seen).max(Vec2::ZERO))
}

fn clamp(point: Vec2, PanLimits { centres, .. }: PanLimits) -> Vec2 {
    point.clamp(centres.point(), centres.point() + centres.size())
}
