//! Unpacks a picture into polygons.

use super::baked::{Drawing, Paint, UNIT, Verb};
use super::library::{LIBRARY, Picture};
use crate::engine::colour::Colour;
use crate::engine::{Vec2, vec2};
use macroquad::math::Affine2;

/// One filled shape of a picture, in the picture's units.
pub struct Patch {
    pub contours: Vec<Vec<Vec2>>,
    paint: Paint,
}

impl Patch {
    #[inline]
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
    /// Its shapes, back to front, as polygons that stray from the curves by at most `tolerance` units.
    pub fn patches(self, tolerance: f32) -> Vec<Patch> {
        let drawing: Drawing = postcard::from_bytes(LIBRARY.drawings[self.index()]).expect("a baked drawing");
        let step = 1.0 / (UNIT * f32::from(drawing.precision));
        let unpack = |verbs: &[Verb], steps: &[[i32; 2]]| {
            let mut steps = steps.iter();
            let mut pen = Vec2::ZERO;
            let mut contours: Vec<Vec<Vec2>> = Vec::new();
            for &verb in verbs {
                let mut curve = vec![pen];
                for &[x, y] in steps.by_ref().take((verb as usize).max(1)) {
                    pen += vec2(x as f32, y as f32) * step;
                    curve.push(pen);
                }
                match (verb, contours.last_mut()) {
                    (Verb::Move, _) | (_, None) => contours.push(vec![pen]),
                    (_, Some(contour)) => flatten(&curve, tolerance, contour),
                }
            }
            contours
        };
        let shapes = drawing.shapes.into_iter();
        shapes
            .map(|shape| Patch { contours: unpack(&shape.verbs, &shape.steps), paint: shape.paint })
            .collect()
    }
}

/// Adds points along a Bézier curve of up to four control points, but for the first.
fn flatten(curve: &[Vec2], tolerance: f32, contour: &mut Vec<Vec2>) {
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
