//! The plain shapes that controls and diagrams are made of.

use super::Area;
use crate::engine::colour::{Colour, GOLD, INK, SAND};
use crate::engine::frame::{Frame, Mark, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Rect, Vec2, vec2};

impl Frame {
    pub fn panel(&mut self, area: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0);
        self.marks.push(Mark::Panel { corners: Art::Disc, area, radius, colour });
    }

    /// A panel that casts a soft shadow.
    pub fn raised(&mut self, area: Rect, radius: f32, colour: Colour) {
        let shadow = area.inset(-5.0).offset(vec2(0.0, 3.0));
        let blur = (radius + 5.0).min(shadow.h / 2.0);
        self.marks.push(Mark::Panel {
            corners: Art::Blur,
            area: shadow,
            radius: blur,
            colour: INK.faded(0.3),
        });
        self.panel(area, radius, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.marks.push(Mark::Line { from, to, width, colour });
    }

    /// A picture over the world, with `size` pixels to its unit.
    pub fn icon(&mut self, art: Art, at: Vec2, size: f32, tint: Colour) {
        self.marks.push(Mark::Sprite(Sprite::flat(art, at, size).tinted(tint)));
    }

    /// Three stars in a row, of which `earned` are solid.
    pub fn stars(&mut self, earned: u8, centre: Vec2, size: f32) {
        for star in 0..3 {
            let at = centre + vec2((f32::from(star) - 1.0) * size * 1.1, 0.0);
            if star < earned {
                self.icon(Art::IconStar, at, size, GOLD.mix(Colour::hex(0xd9861c), 0.5));
            } else {
                self.icon(Art::IconStarEmpty, at, size, SAND.mix(INK, 0.3));
            }
        }
    }
}
