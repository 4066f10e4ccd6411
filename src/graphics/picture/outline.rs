//! Unpacks a baked picture into polygons.

use super::baked::{DEGREE_SHIFT, Drawing, Paint, UNIT};
use super::library::{LIBRARY, Picture};
use crate::engine::{Vec2, vec2};
use crate::graphics::colour::Colour;
use macroquad::math::Affine2;

/// One filled shape of a picture, in the picture's units.
pub struct Patch {
    pub contours: Vec<Vec<Vec2>>,
    paint: Paint,
}

impl Patch {
    /// White can be tinted to any colour.
    pub(super) fn white(contours: Vec<Vec<Vec2>>) -> Self {
        Self { contours, paint: Paint::Solid([u8::MAX; 4]) }
    }

    pub fn colour_at(&self, point: Vec2) -> Colour {
        match &self.paint {
            Paint::Solid(rgba) => Colour(*rgba),
            Paint::Gradient(gradient) => {
                let unit = Affine2::from_cols_array(&gradient.to_unit).transform_point2(point * UNIT);
                let along = if gradient.radial { unit.length() } else { unit.x };
                let [(start, from), (end, to)] = gradient.stops;
                Colour(from).mix(Colour(to), (along - start) / (end - start))
            }
        }
    }
}

impl Picture {
    /// The picture's shapes, from back to front. Each polygon is at most `tolerance` units from the true curve.
    pub fn patches(self, tolerance: f32) -> Vec<Patch> {
        assert!(self.is_baked(), "a picture from a file can be a sprite, but not a part of the scenery");
        let drawing: Drawing = postcard::from_bytes(LIBRARY.drawings[self.index()]).expect("a baked drawing");
        let mut distances = LIBRARY.distances[self.index()];
        let mut next_distance = |segment: u8, index: u8| {
            let steps = leb128::read::unsigned(&mut distances).expect("a baked distance") as f32;
            let is_negative = segment & (1 << index) != 0;
            (if is_negative { -steps } else { steps }) / f32::from(drawing.grid)
        };
        let mut patches = Vec::new();
        for shape in drawing.shapes {
            let mut contours: Vec<Vec<Vec2>> = Vec::new();
            let mut pen = Vec2::ZERO;
            for segment in shape.segments {
                let degree = segment >> DEGREE_SHIFT;
                let mut curve = [pen; 4];
                for point in 0..degree.max(1) {
                    pen += vec2(next_distance(segment, 2 * point), next_distance(segment, 2 * point + 1));
                    curve[usize::from(point) + 1] = pen;
                }
                match contours.last_mut() {
                    Some(contour) if degree > 0 => flatten(&curve[..=degree.into()], tolerance, contour),
                    _ => contours.push(vec![pen]),
                }
            }
            patches.push(Patch { contours, paint: shape.paint });
        }
        patches
    }
}

/// Adds points along a Bézier curve, which has up to four control points. The first point is not added.
pub(super) fn flatten(curve: &[Vec2], tolerance: f32, contour: &mut Vec<Vec2>) {
    let bend = curve.windows(3).map(|run| (run[0] - run[1] * 2.0 + run[2]).length()).fold(0.0, f32::max);
    let degree = (curve.len() - 1) as f32;
    let pieces = (degree * (degree - 1.0) * bend / (8.0 * tolerance)).sqrt().ceil().max(1.0);
    contour.extend((1..=pieces as u32).map(|piece| {
        let mut points = [Vec2::ZERO; 4];
        points[..curve.len()].copy_from_slice(curve);
        for count in (1..curve.len()).rev() {
            for index in 0..count {
                points[index] = points[index].lerp(points[index + 1], piece as f32 / pieces);
            }
        }
        points[0]
    }));
}
