//! Sprites, and the flat graphics that are drawn over them.

use crate::engine::camera::ScreenPoint;
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::colour::{Colour, WHITE};
use crate::graphics::picture::Picture;
use macroquad::math::Mat2;

/// A picture placed on the screen.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub picture: Picture,
    /// The screen position of the picture's anchor point.
    pub at: Vec2,
    /// The picture's x axis on the screen, in pixels per picture unit. `down` is its y axis.
    pub across: Vec2,
    pub down: Vec2,
    pub tint: Colour,
    pub depth: f32,
}

impl Sprite {
    /// A picture at `spot` that faces the camera. One unit of the picture is `size` world units.
    pub fn new(art: Picture, spot: ScreenPoint, size: f32) -> Self {
        Self { depth: spot.depth, ..Self::flat(art, spot.at, spot.scale * size) }
    }

    /// A picture at a screen position. One unit of the picture is `size` pixels.
    pub fn flat(art: Picture, at: Vec2, size: f32) -> Self {
        Self { picture: art, at, across: vec2(size, 0.0), down: vec2(0.0, size), tint: WHITE, depth: 0.0 }
    }

    /// Rotates the sprite by the angle of the unit vector `direction`.
    pub fn turned(self, direction: Vec2) -> Self {
        Self { across: direction.rotate(self.across), down: direction.rotate(self.down), ..self }
    }

    /// Scales the sprite along its own axes. A negative factor mirrors it.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { across: self.across * x, down: self.down * y, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn at_depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }

    /// Whether the picture covers this point of the screen.
    pub fn covers(&self, point: Vec2) -> bool {
        let to_picture = Mat2::from_cols(self.across, self.down).inverse();
        self.picture.covers(to_picture * (point - self.at))
    }
}

/// Something drawn over the world.
#[derive(Clone, Copy)]
pub enum Graphic {
    Sprite(Sprite),
    /// One character of text. `at` is on the baseline.
    Glyph {
        picture: Picture,
        at: Vec2,
        size: f32,
        colour: Colour,
    },
    /// A rectangle with round corners. Each corner is a quarter of the picture `corners`.
    Panel {
        corners: Picture,
        area: Rect,
        radius: f32,
        colour: Colour,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        colour: Colour,
    },
    /// The graphics from here to the next `Clip` are drawn only inside this area. `None` removes the limit.
    Clip(Option<Rect>),
}
