//! Turns each glyph of a font into a white drawing. One unit of the drawing is one em.

use crate::baked::{Face, Paint, UNIT};
use crate::path::Baked;
use usvg::Transform;
use usvg::tiny_skia_path::PathBuilder;

pub fn read(file: &str, grid: u16, drawings: &mut Vec<Baked>) -> Face {
    let bytes = std::fs::read(file).expect(file);
    let font = ttf_parser::Face::parse(&bytes, 0).expect(file);
    let scale = UNIT / f32::from(font.units_per_em());
    let mut face = Face { first: drawings.len() as u16, characters: Vec::new(), advances: Vec::new() };
    for (character, glyph) in (' '..='\u{ffff}').filter_map(|each| Some((each, font.glyph_index(each)?))) {
        let mut pen = Pen(PathBuilder::new());
        font.outline_glyph(glyph, &mut pen);
        let outline = pen.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
        let mut baked = Baked::new(grid);
        if let Some(outline) = outline {
            baked.add(&outline, Paint::Solid([255; 4]));
        }
        drawings.push(baked);
        face.characters.push(character);
        face.advances.push((f32::from(font.glyph_hor_advance(glyph).unwrap_or(0)) * scale).round() as u8);
    }
    face
}

struct Pen(PathBuilder);

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
