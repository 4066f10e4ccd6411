//! The window that the game is shown in.

use crate::engine::{Vec2, vec2};

/// In a window larger than this, everything is scaled up.
const LARGE_WINDOW: Vec2 = vec2(1050.0, 620.0);
/// In a window smaller than this, in portrait or in landscape, everything is scaled down.
const SMALL_WINDOW: Vec2 = vec2(320.0, 470.0);

/// Where the game runs.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub enum Host {
    Window,
    Page,
    /// An iframe that is not allowed to go fullscreen.
    Frame,
    /// A page of its own in a browser that has no fullscreen, such as on an iPhone.
    PlainPage,
}

pub struct Viewport {
    pub host: Host,
    /// The size in CSS pixels.
    size: Vec2,
    /// The number of screen pixels per CSS pixel.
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

    /// The number of CSS pixels per layout pixel. Views measure everything in layout pixels.
    pub fn zoom(&self) -> f32 {
        let fit = |size: Vec2| (self.size / size).min_element();
        let shrunk = fit(SMALL_WINDOW).max(fit(vec2(SMALL_WINDOW.y, SMALL_WINDOW.x))).min(1.0);
        fit(LARGE_WINDOW).max(shrunk).max(0.01)
    }

    pub fn layout_size(&self) -> Vec2 {
        (self.size / self.zoom()).max(Vec2::splat(SMALL_WINDOW.x))
    }

    /// The number of screen pixels per layout pixel.
    pub fn layout_density(&self) -> f32 {
        self.density * self.zoom()
    }

    pub fn is_empty(&self) -> bool {
        self.size.min_element() < 1.0
    }
}
