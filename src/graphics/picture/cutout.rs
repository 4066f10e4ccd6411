//! A small picture can be drawn on one triangle. A rectangle needs two.
//!
//! For something a few pixels wide, setting up a triangle costs a renderer as much as filling it.

use crate::engine::{Vec2, vec2};

/// The shape on which a picture is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// A rectangle keeps all of the picture's smooth edge, which text needs.
    Rectangle,
    /// A triangle that touches the picture, if one fits well.
    Snug,
}

/// A larger picture would waste too much of the atlas on the triangle's empty corners.
const MOST_PIXELS: f32 = 2000.0;
/// How many more pixels than the rectangle the triangle may cover.
const MOST_WASTE: f32 = 64.0;
/// A rectangle is about this many pixels wider and higher than its picture.
const BORDER: f32 = 2.0;
/// The slopes to try for the triangle's sides, in pixels across for each pixel down.
const SLOPES: [f32; 7] = [0.3, 0.45, 0.6, 0.8, 1.0, 1.3, 1.7];

/// A tight triangle round `points`, which are in pixels. Its base is level. `None` if it would be large or wasteful.
pub fn cutout(points: &[Vec2]) -> Option<[Vec2; 3]> {
    let reach = |toward: Vec2| points.iter().map(|point| point.dot(toward)).fold(f32::MIN, f32::max);
    let bottom = reach(Vec2::Y);
    let triangles = SLOPES.map(|slope| {
        let (left, right) = (-reach(vec2(-1.0, -slope)), reach(vec2(1.0, -slope)));
        let peak = vec2(left + right, (left - right) / slope) / 2.0;
        [peak, vec2(right + slope * bottom, bottom), vec2(left - slope * bottom, bottom)]
    });
    let area = |[peak, right, left]: &[Vec2; 3]| (right.x - left.x) * (bottom - peak.y) / 2.0;
    let span = |axis: Vec2| reach(axis) + reach(-axis) + BORDER;
    let rectangle = span(Vec2::X) * span(Vec2::Y);
    let best = triangles.into_iter().min_by(|a, b| area(a).total_cmp(&area(b)));
    best.filter(|triangle| !points.is_empty() && area(triangle) <= MOST_PIXELS.min(rectangle + MOST_WASTE))
}
