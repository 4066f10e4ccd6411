//! Rounds paths to a grid, with each point relative to the last, which compresses well.

use crate::baked::{DEGREE_SHIFT, Drawing, Paint, Shape, UNIT};
use usvg::tiny_skia_path::{Path, PathSegment};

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
        let mut segments = Vec::new();
        let mut pen = [0, 0];
        for segment in path.segments() {
            let (degree, points) = match segment {
                PathSegment::MoveTo(to) => (0, vec![to]),
                PathSegment::LineTo(to) => (1, vec![to]),
                PathSegment::QuadTo(control, to) => (2, vec![control, to]),
                PathSegment::CubicTo(first, second, to) => (3, vec![first, second, to]),
                PathSegment::Close => continue,
            };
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
