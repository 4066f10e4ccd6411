//! The plants, rocks and flag around the river. None of them may hide a figure.

use crate::engine::{Vec2, Vec3, vec2, vec3};
use crate::games::crossing::art;
use crate::games::crossing::layout::{BANK_HEIGHT, Layout, outward};
use crate::games::crossing::light::Light;
use crate::games::crossing::rules::Side;
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::layout::Area;
use crate::graphics::picture::Picture;

/// The room that the flag needs around its pole, in world units.
pub const FLAG_SIZE: Vec2 = Vec2::new(1.9, 1.9);

/// Tall things stand near the hills, behind all the figures: picture, position across the stage from 0 to 1, and size.
const TREES: [(Picture, f32, f32); 8] = [
    (art::BAMBOO, 0.03, 0.6),
    (art::PINE, 0.11, 0.6),
    (art::BLOSSOM, 0.19, 0.5),
    (art::BUSH, 0.36, 0.7),
    (art::BUSH, 0.66, 0.6),
    (art::PAGODA, 0.74, 0.55),
    (art::BLOSSOM, 0.87, 0.6),
    (art::PINE, 0.97, 0.5),
];

/// Picture, bank, distance from the water's edge (negative is in the water), and position along the river.
const LOW_PROPS: [(Picture, Side, f32, f32); 22] = [
    (art::ROCK, Side::Goal, 5.2, -1.6),
    (art::ROCK, Side::Goal, 3.6, -6.0),
    (art::REEDS, Side::Goal, 0.4, -4.6),
    (art::REEDS, Side::Goal, 1.2, -7.4),
    (art::FLOWERS, Side::Goal, 2.4, -4.4),
    (art::FLOWERS, Side::Goal, 5.6, 3.6),
    (art::GRASS, Side::Goal, 5.0, -4.2),
    (art::BUSH, Side::Goal, 7.6, -5.0),
    (art::BUSH, Side::Goal, 8.2, 1.0),
    (art::LOTUS, Side::Goal, -1.6, -4.2),
    (art::LOTUS, Side::Goal, -1.5, 4.6),
    (art::LOTUS, Side::Start, -2.0, -4.8),
    (art::LOTUS, Side::Start, -1.4, 5.2),
    (art::REEDS, Side::Start, 0.3, 4.8),
    (art::REEDS, Side::Start, 1.0, -7.4),
    (art::ROCK, Side::Start, 5.4, 2.6),
    (art::FLOWERS, Side::Start, 3.2, 4.8),
    (art::FLOWERS, Side::Start, 5.4, -3.4),
    (art::GRASS, Side::Start, 5.6, -0.4),
    (art::GRASS, Side::Start, 4.6, -7.4),
    (art::BUSH, Side::Start, 8.4, -5.0),
    (art::BUSH, Side::Start, 8.8, 3.0),
];

/// `far` is the depth where the ground meets the hills.
pub fn draw(layout: Layout, light: Light, far: f32, frame: &mut Frame) {
    const MARGIN: f32 = 2.0;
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
        if camera.depth(foot) < far && layout.spots(side).all(|spot| spot.distance(foot) > MARGIN) {
            plant(art, foot, 0.8, light, frame);
        }
    }
    plant(art::FLAG, flag_foot(layout), 0.7, light, frame);
}

/// The flag marks the goal. It stands near the water, behind all the figures.
pub fn flag_foot(layout: Layout) -> Vec3 {
    let back = layout.spots(Side::Goal).map(|spot| spot.z).fold(0.0, f32::max);
    layout.shore(Side::Goal) + vec3(-0.1, 0.0, back + 1.2)
}

fn plant(art: Picture, foot: Vec3, size: f32, light: Light, frame: &mut Frame) {
    let spot = frame.camera.project(foot);
    let mut sprite = Sprite::new(art, spot, size).tinted(light.tint());
    if matches!(art, art::BAMBOO | art::REEDS | art::FLAG | art::BLOSSOM) {
        sprite.down.x = 0.018 * spot.scale * (1.3 * frame.info.idle_time + foot.x).sin();
    }
    if frame.window().inset(-2.0 * spot.scale).contains(spot.at) {
        frame.canvas.sprites.push(sprite);
    }
}
