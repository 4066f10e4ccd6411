//! Rounds paths to a grid, with each point relative to the last, which compresses well.

use crate::baked::{DEGREE_SHIFT, Drawing, Paint, Shape, UNIT};
use usvg::tiny_skia_path::{Path, PathSegment, Point};

/// How far a simpler curve may be from the true one, in grid steps. Rounding moves a point by about as much.
const TOLERANCE: f32 = 0.4;

/// A drawing and its distances: see `baked::Library`.
pub struct Baked {
    pub drawing: Drawing,
    pub distances: Vec<u8>,
}

impl Baked {
    pub fn new(grid: u16) -> Self {
        Self { drawing: Drawing { grid, shapes: Vec::new() }, distances: Vec::new() }
    }

    pub fn add(&mut self, path: &Path, paint: Paint) {
        let scale = f32::from(self.drawing.grid) / UNIT;
        let mut start = Point::zero();
        let mut segments = Vec::new();
        let mut pen = [0, 0];
        for segment in path.segments() {
            let (degree, points) = match simplify(segment, start, TOLERANCE / scale) {
                PathSegment::MoveTo(to) => (0, vec![to]),
                PathSegment::LineTo(to) => (1, vec![to]),
                PathSegment::QuadTo(control, to) => (2, vec![control, to]),
                PathSegment::CubicTo(first, second, to) => (3, vec![first, second, to]),
                PathSegment::Close => continue,
            };
            start = points[points.len() - 1];
            let mut segment = degree << DEGREE_SHIFT;
            for (index, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
                let distance = (value * scale).round() as i64 - pen[index % 2];
                pen[index % 2] += distance;
                segment |= u8::from(distance < 0) << index;
                leb128::write::unsigned(&mut self.distances, distance.unsigned_abs())
                    .expect("room in memory");
            }
            segments.push(segment);
        }
        self.drawing.shapes.push(Shape { paint, segments });
    }
}

/// Replaces a curve with one that has fewer control points, if the two are never more than `tolerance` apart.
fn simplify(segment: PathSegment, from: Point, tolerance: f32) -> PathSegment {
    let times = |factor: f32, point: Point| Point::from_xy(factor * point.x, factor * point.y);
    match segment {
        PathSegment::CubicTo(first, second, to) => {
            // These are the standard formulas for the nearest quadratic curve, and for its largest error.
            let control = times(0.75, first + second) - times(0.25, from + to);
            let error = (to - from + times(3.0, first - second)).length() * 3.0_f32.sqrt() / 36.0;
            if error <= tolerance {
                simplify(PathSegment::QuadTo(control, to), from, tolerance)
            } else {
                segment
            }
        }
        PathSegment::QuadTo(control, to) => {
            let error = control.distance(times(0.5, from + to)) / 2.0;
            if error <= tolerance { PathSegment::LineTo(to) } else { segment }
        }
        _ => segment,
    }
}
