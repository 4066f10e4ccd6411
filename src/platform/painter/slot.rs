//! A picture's place in the atlas, and the triangles that show it.

use super::buffers::{Triangle, Vertex};
use crate::engine::{Vec2, vec2};
use crate::graphics::frame::Sprite;

/// A point of a picture, in the picture's own units, and its texture coordinates in the atlas.
#[derive(Clone, Copy, Default)]
pub struct MappedPoint {
    pub point: Vec2,
    pub texel: [u16; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// Opposite corners of a rectangle.
    pub low: MappedPoint,
    pub high: MappedPoint,
    /// A triangle inside that rectangle that contains the whole picture, if there is one. One triangle is
    /// faster to draw than two.
    pub cutout: Option<[MappedPoint; 3]>,
}

/// One of the three parts of a picture that is cut through its centre.
#[derive(Clone, Copy)]
pub enum Slice {
    /// The half before the cut.
    Before,
    /// The line of the cut, stretched to this length.
    Middle(f32),
    /// The half after the cut, moved by this much.
    After(f32),
}

impl MappedPoint {
    #[inline(always)]
    fn on(self, sprite: &Sprite) -> Vertex {
        let at = sprite.at + sprite.across * self.point.x + sprite.down * self.point.y;
        Vertex { at, detail: self.texel, colour: sprite.tint }
    }
}

impl Slot {
    /// Adds the triangles that draw this picture with the position and the tint of `sprite`.
    pub fn stamp(&self, sprite: &Sprite, triangles: &mut Vec<Triangle>) {
        match self.cutout {
            Some([a, b, c]) => triangles.push([a.on(sprite), b.on(sprite), c.on(sprite)]),
            None => self.stamp_rectangle(sprite, triangles),
        }
    }

    pub fn stamp_rectangle(&self, sprite: &Sprite, triangles: &mut Vec<Triangle>) {
        let Self { low, high, .. } = *self;
        let corner = |x: MappedPoint, y: MappedPoint| MappedPoint {
            point: vec2(x.point.x, y.point.y),
            texel: [x.texel[0], y.texel[1]],
        };
        let (first, opposite) = (low.on(sprite), high.on(sprite));
        triangles.push([first, corner(high, low).on(sprite), opposite]);
        triangles.push([first, opposite, corner(low, high).on(sprite)]);
    }

    pub fn slice(self, axis: usize, part: Slice) -> Self {
        let Self { mut low, mut high, .. } = self;
        let cut = low.texel[axis].midpoint(high.texel[axis]);
        match part {
            Slice::Before => {
                high.texel[axis] = cut;
                high.point[axis] = 0.0;
            }
            Slice::Middle(length) => {
                low.texel[axis] = cut;
                high.texel[axis] = cut;
                low.point[axis] = 0.0;
                high.point[axis] = length;
            }
            Slice::After(shift) => {
                low.texel[axis] = cut;
                low.point[axis] = shift;
                high.point[axis] += shift;
            }
        }
        Self { low, high, cutout: None }
    }
}
