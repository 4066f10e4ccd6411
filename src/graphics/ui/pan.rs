//! Scrolls a picture that is larger than its window. The player can drag it, or it can move smoothly to a
//! point.

use crate::engine::{Rect, Vec2};
use crate::graphics::frame::{Frame, PanLimits};
use crate::graphics::layout::Area;

/// How fast the view moves to its target. Its speed per second is this number times the distance that is
/// left.
const GLIDE_RATE: f32 = 9.0;

/// The scroll position. All values are in the picture's own units.
#[derive(Default)]
pub struct Pan {
    /// The point of the picture that is at the centre of the window. `None` before the first frame.
    centre: Option<Vec2>,
    target: Vec2,
}

impl Pan {
    pub fn look_at(&mut self, point: Vec2) {
        self.target = point;
    }

    pub fn drag(&mut self, by: Vec2) {
        self.target = self.centre.unwrap_or(self.target) - by;
        self.centre = Some(self.target);
    }

    /// Moves the view toward its target, within the limits that the previous frame set.
    pub fn update(&mut self, frame: &Frame) {
        let Some(limits) = frame.targets.pan_limits else { return };
        let fraction = (GLIDE_RATE * frame.info.elapsed).min(1.0);
        self.centre = Some(self.centre_within(limits, frame).lerp(clamp(self.target, limits), fraction));
    }

    /// The point of the picture to draw in the middle of the window.
    pub fn centre(&self, limits: PanLimits, frame: &mut Frame) -> Vec2 {
        let centre = self.centre_within(limits, frame);
        frame.targets.pan_limits = Some(limits);
        frame.animating |= centre.distance(clamp(self.target, limits)) > 0.5;
        centre
    }

    fn centre_within(&self, limits: PanLimits, frame: &Frame) -> Vec2 {
        let glides = frame.info.running && !frame.info.reduced_motion;
        clamp(self.centre.filter(|_| glides).unwrap_or(self.target), limits)
    }
}

/// The points of `picture` that may be at the centre of the window. `seen` is the size of the visible part.
pub fn centres(picture: Rect, seen: Vec2) -> Rect {
    Rect::around(picture.center(), (picture.size() - seen).max(Vec2::ZERO))
}

fn clamp(point: Vec2, PanLimits { centres, .. }: PanLimits) -> Vec2 {
    point.clamp(centres.point(), centres.point() + centres.size())
}
