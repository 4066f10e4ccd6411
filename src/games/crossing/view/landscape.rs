//! The camera, and the morning country round the river.

use super::ground::Ground;
use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::colour::WHITE;
use crate::engine::frame::{Frame, Sprite};
use crate::engine::layout::{Area, BAR, GAP};
use crate::engine::picture::Art;
use crate::engine::{Rect, Vec3, vec2, vec3};
use crate::games::crossing::layout::{BANK_HEIGHT, Layout, outward};
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;

const VIEWPOINTS: [Viewpoint; 2] = [
    Viewpoint { yaw: 0.0, distance: 36.0, height: 13.0 },
    Viewpoint { yaw: 60.0, distance: 52.0, height: 35.0 },
];

/// Each stands on a bank, so far inland from its landing (or, if less than 0, out in the water) and so far back.
const PROPS: [(Art, Side, f32, f32); 33] = [
    (Art::Flag, Side::Goal, 0.3, 7.2),
    (Art::Pine, Side::Goal, 5.4, 11.5),
    (Art::Blossom, Side::Goal, 9.0, 2.6),
    (Art::Rock, Side::Goal, 8.4, -0.6),
    (Art::Reeds, Side::Goal, 0.2, 4.6),
    (Art::Lotus, Side::Goal, -2.2, 4.6),
    (Art::Lotus, Side::Start, -2.4, -6.4),
    (Art::Bush, Side::Start, 9.0, -6.0),
    (Art::Grass, Side::Start, 8.6, -2.6),
    (Art::Bamboo, Side::Goal, 8.6, 7.0),
    (Art::Bamboo, Side::Goal, 11.0, -3.0),
    (Art::Blossom, Side::Goal, 16.0, 5.0),
    (Art::Bush, Side::Goal, 2.4, 14.0),
    (Art::Bush, Side::Goal, 7.5, -7.5),
    (Art::Rock, Side::Goal, 3.4, -7.0),
    (Art::Reeds, Side::Goal, 1.0, -6.2),
    (Art::Flowers, Side::Goal, 2.4, -8.6),
    (Art::Grass, Side::Goal, 5.6, -6.4),
    (Art::Grass, Side::Goal, 2.6, 7.0),
    (Art::Lotus, Side::Goal, -1.6, -5.2),
    (Art::Pagoda, Side::Start, 2.4, 17.5),
    (Art::Blossom, Side::Start, 7.4, 11.0),
    (Art::Pine, Side::Start, 13.0, 7.0),
    (Art::Bamboo, Side::Start, 18.0, 2.0),
    (Art::Bush, Side::Start, 1.6, 11.0),
    (Art::Bush, Side::Start, 10.5, -3.5),
    (Art::Reeds, Side::Start, 0.3, 5.6),
    (Art::Reeds, Side::Start, 1.3, -6.6),
    (Art::Rock, Side::Start, 6.8, -7.2),
    (Art::Flowers, Side::Start, 3.2, -6.6),
    (Art::Flowers, Side::Start, 9.5, -0.5),
    (Art::Grass, Side::Start, 4.6, -8.4),
    (Art::Lotus, Side::Start, -1.8, 7.0),
];

pub fn draw(layout: Layout, frame: &mut Frame) {
    let camera = camera(layout, frame.stage);
    let size = frame.canvas.size;
    let far = camera.depth(Vec3::ZERO)
        + if camera.is_oblique() { layout.shore(Side::Start).x + 11.0 } else { 20.0 };
    let skyline = camera.project(camera.eye.with_y(0.0) + camera.forward * far).at.y;
    frame.look_at("river", camera, |scenery| Ground { camera, size, skyline }.build(layout, scenery));

    let idle_time = frame.info.idle_time;
    frame.swaying = true;
    for (art, side, inland, back) in PROPS {
        let level = if inland < 0.0 { -BANK_HEIGHT } else { 0.0 };
        let spot = camera.project(layout.shore(side) + vec3(outward(side) * inland, level, back));
        let bends = matches!(art, Art::Bamboo | Art::Reeds | Art::Flag | Art::Blossom);
        let mut sprite = Sprite::new(art, spot, 1.0);
        sprite.down.x = if bends { 0.018 * spot.scale * (1.3 * idle_time + back).sin() } else { 0.0 };
        if spot.depth < far && frame.window().inset(-2.0 * spot.scale).contains(spot.at) {
            frame.canvas.sprites.push(sprite);
        }
    }
    for glint in (0..14).map(|number| number as f32) {
        let phase = 0.9 * idle_time + glint * 2.4;
        let spot =
            camera.project(vec3(3.6 * (glint * 5.3).sin() + 0.2 * phase.cos(), 0.0, glint * 1.5 - 10.0));
        let shine = WHITE.faded(0.28 + 0.2 * phase.sin());
        frame.canvas.sprites.push(Sprite::new(Art::Glint, spot, 1.4).tinted(shine).at_depth(far));
    }
    for (bird, offset) in [vec2(0.0, 0.0), vec2(34.0, 14.0)].into_iter().enumerate() {
        let x = (0.72 * size.x - 14.0 * idle_time).rem_euclid(size.x + 120.0) - 80.0;
        let art = if (2.5 * idle_time + bird as f32).sin() > 0.0 { Art::BirdUp } else { Art::BirdDown };
        frame.canvas.sprites.push(Sprite::flat(art, vec2(x, 0.55 * skyline) + offset, 42.0).at_depth(far));
    }
}

/// Shows every spot where a figure can stand, clear of the bars and the line of advice.
fn camera(layout: Layout, mut stage: Rect) -> Camera {
    stage.cut_top(BAR + (0.17 * stage.h).min(90.0));
    stage.cut_bottom(BAR);
    // A very wide window shows more country, not less sky.
    let stage = Rect::around(stage.center(), vec2(stage.w.min(2.9 * stage.h), stage.h));
    let mut points = vec![Vec3::Y * 4.6];
    for side in [Side::Start, Side::Goal] {
        for figure in 0..layout.0.everyone.size() as usize {
            let feet = layout.spot(figure, Place::Bank(side));
            points.extend([feet + vec3(0.7, 0.0, 0.4), feet + vec3(-0.7, 2.0, -0.4)]);
        }
    }
    Camera::framing(VIEWPOINTS, &points, stage.inset(GAP))
}
