//! Cutting rectangles up, and the parts of the screen that every game has.

use super::Style;
use crate::engine::colour::{FADED_INK, PAPER};
use crate::engine::frame::Frame;
use crate::engine::texts::Text;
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
        (self.y, self.h) = (self.y + height, self.h - height);
        Self::new(self.x, self.y - height, self.w, height)
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        self.h -= height;
        Self::new(self.x, self.bottom(), self.w, height)
    }

    fn cut_left(&mut self, width: f32) -> Self {
        (self.x, self.w) = (self.x + width, self.w - width);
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

impl Frame {
    /// Takes a side panel off the stage, or a sheet when upright. None if that would leave too little.
    pub fn side_panel(&mut self) -> Option<Rect> {
        let (window, stage) = (self.window(), &mut self.stage);
        if stage.w >= 640.0 && stage.w > stage.h {
            Some(stage.cut_right((stage.w * 0.36).clamp(320.0, 460.0)))
        } else if stage.h >= 470.0 {
            Some(stage.cut_bottom((stage.h / 2.0).round()))
        } else {
            // Too small to share: the panel lies over the game.
            (*stage == window).then_some(window)
        }
    }

    /// Lays the paper of a side panel.
    pub fn sheet(&mut self, area: Rect) {
        if area == self.window() {
            self.cover(area);
        }
        self.raised(area, 0.0, PAPER);
    }

    /// The game's stats, at the left of the top bar.
    pub fn scoreboard(&mut self, stats: &[(Text, String)]) {
        let width = ((self.stage.w - 2.0 * TOUCH - 4.0 * GAP) / stats.len() as f32).min(72.0);
        let board = Rect::new(self.stage.x + GAP, self.stage.y + GAP, width * stats.len() as f32, TOUCH);
        self.raised(board, 12.0, PAPER);
        for (index, (name, value)) in stats.iter().enumerate() {
            let mut cell = board.column(index, stats.len(), 0.0).inset(3.0);
            self.write(&self.say(*name), cell.cut_top(16.0), Style::body(12.0).coloured(FADED_INK).centred());
            self.write(value, cell, Style::title(19.0).centred());
        }
        self.bar_end = board.right();
    }

    /// A line or two on a slip of paper at the top of `area`.
    pub fn notice(&mut self, words: &str, area: Rect, style: Style) {
        const PADDING: Vec2 = Vec2::new(12.0, 6.0);
        let size = style.measure(words, (area.w - 2.0 * (GAP + PADDING.x)).min(600.0)) + 2.0 * PADDING;
        let slip = Rect::new(area.center().x - size.x / 2.0, area.y, size.x, size.y);
        self.raised(slip, 12.0, PAPER);
        self.paragraph(words, Rect::around(slip.center(), size - 2.0 * PADDING), style.centred());
    }
}
