//! Crops triangles to an area. GL's scissor could, but only with a draw call for each area.

use super::buffers::{Triangle, Vertex};
use crate::engine::scenery::clip;
use crate::engine::{Rect, Vec2};
use macroquad::math::{U16Vec2, Vec4, Vec4Swizzles};

/// Leaves only what is inside `area` of the triangles from `first` on.
pub fn crop(triangles: &mut Vec<Triangle>, first: usize, area: Rect) {
    let (low, high) = (area.point(), area.point() + area.size());
    for triangle in triangles.split_off(first) {
        let [a, b, c] = triangle.map(|vertex| vertex.at);
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        if least.cmpge(low).all() && most.cmple(high).all() {
            triangles.push(triangle);
        } else if most.cmpgt(low).all() && least.cmplt(high).all() {
            let outline = part_between(triangle, low, high);
            triangles.extend(outline.windows(2).skip(1).map(|side| [outline[0], side[0], side[1]]));
        }
    }
}

fn part_between(triangle: Triangle, low: Vec2, high: Vec2) -> Vec<Vertex> {
    // A corner's place in the texture is cut along with its place on the screen.
    let mut outline =
        triangle.map(|Vertex { at, detail, .. }| Vec4::from((at, U16Vec2::from(detail).as_vec2()))).to_vec();
    for axis in 0..2 {
        outline =
            clip(&clip(&outline, |corner| corner[axis] - low[axis]), |corner| high[axis] - corner[axis]);
    }
    let vertex = |corner: &Vec4| Vertex {
        at: corner.xy(),
        detail: corner.zw().round().as_u16vec2().into(),
        ..triangle[0]
    };
    outline.iter().map(vertex).collect()
}
