//! Rounds a path to whole steps, each point relative to the last, which compresses well.

use crate::baked::{Paint, Shape, Verb};
use usvg::tiny_skia_path::{Path, PathSegment};

pub fn bake(path: &Path, paint: Paint, precision: u8) -> Shape {
    let mut shape = Shape { paint, verbs: Vec::new(), steps: Vec::new() };
    let mut pen = [0, 0];
    for segment in path.segments() {
        let (verb, points) = match segment {
            PathSegment::MoveTo(to) => (Verb::Move, vec![to]),
            PathSegment::LineTo(to) => (Verb::Line, vec![to]),
            PathSegment::QuadTo(control, to) => (Verb::Quad, vec![control, to]),
            PathSegment::CubicTo(first, second, to) => (Verb::Cubic, vec![first, second, to]),
            PathSegment::Close => continue,
        };
        shape.verbs.push(verb);
        for point in points {
            let next = [point.x, point.y].map(|value| (value * f32::from(precision)).round() as i32);
            shape.steps.push([next[0] - pen[0], next[1] - pen[1]]);
            pen = next;
        }
    }
    shape
}
