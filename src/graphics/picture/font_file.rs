//! Reads a glyph from a font file while the game runs.

use super::outline::flatten;
use super::{Glyph, Picture};
use crate::engine::{Vec2, vec2};
use ttf_parser::{Face, OutlineBuilder};

/// How far a polygon may be from the true curve, in ems. It is a small part of a pixel in the largest text.
const TOLERANCE: f32 = 0.0006;

impl Glyph {
    /// `None` if the font lacks the character, or has it only as a bitmap, as emoji fonts do.
    pub(crate) fn read(face: &Face, character: char) -> Option<Self> {
        let id = face.glyph_index(character)?;
        let scale = 1.0 / f32::from(face.units_per_em());
        let advance = f32::from(face.glyph_hor_advance(id)?) * scale;
        // A font's y axis points up.
        let mut pen = Pen { scale: vec2(scale, -scale), contours: Vec::new() };
        let has_outline = face.outline_glyph(id, &mut pen).is_some();
        let is_blank = character.is_whitespace() || advance == 0.0;
        (has_outline || is_blank).then(|| Self { picture: Picture::from_contours(pen.contours), advance })
    }
}

struct Pen {
    scale: Vec2,
    contours: Vec<Vec<Vec2>>,
}

impl Pen {
    /// Adds a line or a curve that starts where the pen is.
    fn draw(&mut self, points: &[Vec2]) {
        let Some(contour) = self.contours.last_mut() else { return };
        let mut curve = vec![contour[contour.len() - 1]];
        curve.extend(points.iter().map(|&point| point * self.scale));
        flatten(&curve, TOLERANCE, contour);
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![vec2(x, y) * self.scale]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw(&[vec2(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw(&[vec2(x1, y1), vec2(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw(&[vec2(x1, y1), vec2(x2, y2), vec2(x, y)]);
    }

    /// A contour is always closed when it is filled.
    fn close(&mut self) {}
}
