//! The window that the game is shown in.

use crate::engine::{Vec2, vec2};

/// Above this size everything grows with the window.
const ROOMY: Vec2 = vec2(1050.0, 620.0);
/// Below this size, or the same on its side, everything shrinks.
const CRAMPED: Vec2 = vec2(320.0, 470.0);

/// What the game runs in.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub enum Host {
    Window,
    Page,
    /// A frame that may not go fullscreen.
    Frame,
    /// A page of its own with no fullscreen, as on an iPhone.
    PlainPage,
}

pub struct Viewport {
    pub host: Host,
    /// In CSS pixels.
    size: Vec2,
    /// Screen pixels to a CSS pixel.
    density: f32,
    pub reduced_motion: bool,
}

impl Viewport {
    pub fn new(host: Host) -> Self {
        Self { host, size: Vec2::ZERO, density: 1.0, reduced_motion: false }
    }

    pub fn resize(&mut self, size: Vec2, density: f32) {
        self.size = size;
        self.density = density;
    }

    /// CSS pixels to a layout pixel.
    pub fn zoom(&self) -> f32 {
        let fit = |size: Vec2| (self.size / size).min_element();
        let shrunk = fit(CRAMPED).max(fit(vec2(CRAMPED.y, CRAMPED.x))).min(1.0);
        fit(ROOMY).max(shrunk).max(0.01)
    }

    pub fn layout_size(&self) -> Vec2 {
        (self.size / self.zoom()).max(Vec2::splat(CRAMPED.x))
    }

    /// Screen pixels to a layout pixel.
    pub fn layout_density(&self) -> f32 {
        self.density * self.zoom()
    }

    pub fn is_empty(&self) -> bool {
        self.size.min_element() < 1.0
    }
}
