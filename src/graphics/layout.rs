//! Helpers that divide a rectangle into parts, and the sizes that all screens share.

use crate::engine::{Rect, Vec2};

/// The smallest width and height of a control, so that a finger can press it.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// The height of a row of controls at the edge of the stage, with its margins.
pub const BAR: f32 = TOUCH + 2.0 * GAP;

/// Layout methods for a rectangle. Each `cut_` method removes a strip from one side, and returns that strip.
pub trait Area {
    fn around(centre: Vec2, size: Vec2) -> Self;
    fn inset(self, margin: f32) -> Self;
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    /// Divides the area into `count` equal columns, and returns the column at `index`.
    fn column(self, index: usize, count: usize, gap: f32) -> Self;
    /// Whether `other` is completely inside this area. Half a pixel outside is allowed, for rounding errors.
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
        let spacing = (self.w + gap) / count as f32;
        Self::new(self.x + spacing * index as f32, self.y, spacing - gap, self.h)
    }

    fn holds(self, other: Self) -> bool {
        let outer = self.inset(-0.5);
        let fits_across = outer.left() <= other.left() && other.right() <= outer.right();
        let fits_down = outer.top() <= other.top() && other.bottom() <= outer.bottom();
        fits_across && fits_down
    }
}
