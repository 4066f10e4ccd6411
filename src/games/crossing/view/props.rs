//! What grows and stands round the river. None of it may hide a figure.

use crate::engine::frame::{Frame, Sprite};
use crate::engine::layout::Area;
use crate::engine::picture::Art;
use crate::engine::{Vec3, vec2, vec3};
use crate::games::crossing::layout::{BANK_HEIGHT, Layout, outward};
use crate::games::crossing::light::Light;
use crate::games::crossing::rules::Side;

/// Tall things stand at the foot of the hills, behind everyone: so far across the stage, and of this size.
const TREES: [(Art, f32, f32); 8] = [
    (Art::Bamboo, 0.03, 0.6),
    (Art::Pine, 0.11, 0.6),
    (Art::Blossom, 0.19, 0.5),
    (Art::Bush, 0.36, 0.7),
    (Art::Bush, 0.66, 0.6),
    (Art::Pagoda, 0.74, 0.55),
    (Art::Blossom, 0.87, 0.6),
    (Art::Pine, 0.97, 0.5),
];

/// Each stands on a bank, so far inland from its landing (or, if less than 0, out in the water) and so far back.
const LOW_PROPS: [(Art, Side, f32, f32); 22] = [
    (Art::Rock, Side::Goal, 5.2, -1.6),
    (Art::Rock, Side::Goal, 3.6, -6.0),
    (Art::Reeds, Side::Goal, 0.4, -4.6),
    (Art::Reeds, Side::Goal, 1.2, -7.4),
    (Art::Flowers, Side::Goal, 2.4, -4.4),
    (Art::Flowers, Side::Goal, 5.6, 3.6),
    (Art::Grass, Side::Goal, 5.0, -4.2),
    (Art::Bush, Side::Goal, 7.6, -5.0),
    (Art::Bush, Side::Goal, 8.2, 1.0),
    (Art::Lotus, Side::Goal, -1.6, -4.2),
    (Art::Lotus, Side::Goal, -1.5, 4.6),
    (Art::Lotus, Side::Start, -2.0, -4.8),
    (Art::Lotus, Side::Start, -1.4, 5.2),
    (Art::Reeds, Side::Start, 0.3, 4.8),
    (Art::Reeds, Side::Start, 1.0, -7.4),
    (Art::Rock, Side::Start, 5.4, 2.6),
    (Art::Flowers, Side::Start, 3.2, 4.8),
    (Art::Flowers, Side::Start, 5.4, -3.4),
    (Art::Grass, Side::Start, 5.6, -0.4),
    (Art::Grass, Side::Start, 4.6, -7.4),
    (Art::Bush, Side::Start, 8.4, -5.0),
    (Art::Bush, Side::Start, 8.8, 3.0),
];

/// `far` is the depth of the foot of the hills.
pub fn draw(layout: Layout, light: Light, far: f32, frame: &mut Frame) {
    const ELBOW_ROOM: f32 = 2.0;
    const BEFORE_THE_HILLS: f32 = 0.9;
    let (camera, stage) = (frame.camera, frame.stage);
    for (art, across, size) in TREES {
        let foot = camera.unproject(vec2(stage.x + across * stage.w, 0.0), far - BEFORE_THE_HILLS);
        if foot.x.abs() > layout.shore(Side::Start).x - 0.5 {
            plant(art, foot.with_y(BANK_HEIGHT), size, light, frame);
        }
    }
    for (art, side, inland, back) in LOW_PROPS {
        let level = if inland < 0.0 { -BANK_HEIGHT } else { 0.0 };
        let foot = layout.shore(side) + vec3(outward(side) * inland, level, back);
        if camera.depth(foot) < far && layout.spots(side).all(|spot| spot.distance(foot) > ELBOW_ROOM) {
            plant(art, foot, 0.8, light, frame);
        }
    }
    // The flag marks the goal, at the back of the line that stands nearest the water.
    let back = layout.spots(Side::Goal).map(|spot| spot.z).fold(0.0, f32::max);
    plant(Art::Flag, layout.shore(Side::Goal) + vec3(-0.1, 0.0, back + 1.2), 0.7, light, frame);
}

fn plant(art: Art, foot: Vec3, size: f32, light: Light, frame: &mut Frame) {
    let spot = frame.camera.project(foot);
    let mut sprite = Sprite::new(art, spot, size).tinted(light.tint());
    if matches!(art, Art::Bamboo | Art::Reeds | Art::Flag | Art::Blossom) {
        sprite.down.x = 0.018 * spot.scale * (1.3 * frame.info.idle_time + foot.x).sin();
    }
    if frame.window().inset(-2.0 * spot.scale).contains(spot.at) {
        frame.canvas.sprites.push(sprite);
    }
}
