//! Crops triangles to an area. OpenGL's scissor test can do this too, but it needs one draw call for each
//! area.

use super::buffers::{Triangle, Vertex};
use crate::engine::{Rect, Vec2};
use crate::graphics::scenery::clip;
use macroquad::math::{U16Vec2, Vec4, Vec4Swizzles};

/// Crops the triangles from index `first` to the end, so that only their parts inside `area` remain.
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
    // Clip the texture coordinates together with the screen position.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::vec2;
    use crate::graphics::colour::WHITE;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// A rectangle whose texture coordinates are 16 times its screen position.
    fn rectangle(area: Rect) -> Vec<Triangle> {
        let vertex =
            |x, y| Vertex { at: vec2(x, y), detail: [x, y].map(|at| (16.0 * at) as u16), colour: WHITE };
        let [first, opposite] = [vertex(area.x, area.y), vertex(area.right(), area.bottom())];
        vec![
            [first, vertex(area.right(), area.y), opposite],
            [first, opposite, vertex(area.x, area.bottom())],
        ]
    }

    fn areas() -> impl Strategy<Value = Rect> {
        [0..20_u8, 0..20, 1..30, 1..30]
            .prop_map(|sides| sides.map(f32::from))
            .prop_map(|[x, y, w, h]| Rect::new(x, y, w, h))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_left_is_the_overlap_with_its_texture_in_place(picture in areas(), window in areas()) {
            let mut triangles = [rectangle(picture), rectangle(picture)].concat();
            crop(&mut triangles, 2, window);
            let size = |part: &[Triangle]| part.iter().map(|[a, b, c]| (b.at - a.at).perp_dot(c.at - a.at) / 2.0).sum::<f32>();
            let overlap = picture.intersect(window).map_or(0.0, |overlap| overlap.w * overlap.h);
            prop_assert_eq!(size(&triangles[..2]), picture.w * picture.h);
            prop_assert!((size(&triangles[2..]) - overlap).abs() < 0.01);
            for Vertex { at, detail, .. } in triangles[2..].as_flattened() {
                prop_assert!(U16Vec2::from(*detail).as_vec2().abs_diff_eq(16.0 * *at, 0.51));
            }
        }
    }
}
