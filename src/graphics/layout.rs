//! Cutting rectangles up, and the sizes that every screen shares.

use crate::engine::{Rect, Vec2};

/// The least size of anything that can be pressed.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// The height of a row of controls at the edge of the stage, with its margins.
pub const BAR: f32 = TOUCH + 2.0 * GAP;

/// Layout by cutting: each `cut_` takes a strip off the area and returns it.
pub trait Area {
    fn around(centre: Vec2, size: Vec2) -> Self;
    fn inset(self, margin: f32) -> Self;
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    /// One of `count` equal columns.
    fn column(self, index: usize, count: usize, gap: f32) -> Self;
    fn holds(self, other: Self) -> bool;
}

impl Area for Rect {
    fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    fn inset(self, margin: f32) -> Self {
        Self::around(self.center(), self.size() - 2.0 * margin)
    }

    fn cut_top(&mut self, height: f32) -> Self {
        self.y += height;
        self.h -= height;
        Self::new(self.x, self.y - height, self.w, height)
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        self.h -= height;
        Self::new(self.x, self.bottom(), self.w, height)
    }

    fn cut_left(&mut self, width: f32) -> Self {
        self.x += width;
        self.w -= width;
        Self::new(self.x - width, self.y, width, self.h)
    }

    fn cut_right(&mut self, width: f32) -> Self {
        self.w -= width;
        Self::new(self.right(), self.y, width, self.h)
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self::new(self.x + pitch * index as f32, self.y, pitch - gap, self.h)
    }

    fn holds(self, other: Self) -> bool {
        self.inset(-0.5).combine_with(other).size().abs_diff_eq(self.size() + 1.0, 0.01)
    }
}
