//! The camera, and the landscape around the river.

use super::costume::HEIGHT;
use super::ground::Ground;
use super::props;
use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::{Rect, Vec3, vec2, vec3};
use crate::games::crossing::layout::Layout;
use crate::games::crossing::rules::Side;
use crate::games::crossing::settings::Settings;
use crate::games::crossing::{art, journey};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::layout::{Area, BAR};

/// The views for a wide window and a portrait window. Both are high and far away, so that no figure is hidden or tiny.
const VIEWPOINTS: [Viewpoint; 2] = [
    Viewpoint { yaw: 0.0, distance: 60.0, height: 43.0 },
    Viewpoint { yaw: 68.0, distance: 90.0, height: 66.0 },
];
/// The room that a figure needs on each side, with its tail or its oar.
const MARGIN: f32 = 0.8;
/// The hills begin this far behind the farthest figure.
const HILLS_BEHIND: f32 = 3.2;

/// The landscape behind the title screen. It leaves empty sky for the title.
pub fn draw_backdrop(frame: &mut Frame) {
    let mut area = frame.stage;
    area.cut_top(0.22 * area.h);
    area.h += BAR;
    draw(Settings::CLASSIC, area, frame);
}

/// Draws the landscape, with a camera that puts all the figures inside `stage`.
pub fn draw(settings: Settings, stage: Rect, frame: &mut Frame) {
    let (layout, light) = (Layout(settings.puzzle), journey::light_of(settings));
    let (camera, size) = (camera(layout, stage), frame.canvas.size);
    let far = layout.spots(Side::Goal).map(|spot| camera.depth(spot)).fold(0.0, f32::max) + HILLS_BEHIND;
    let skyline = camera.project(camera.eye.with_y(0.0) + camera.forward * far).at.y;
    frame.look_at(light.name(), camera, |scenery| {
        Ground { camera, size, skyline }.build(layout, light, scenery)
    });
    frame.swaying = true;
    props::draw(layout, light, far, frame);

    let idle_time = frame.info.idle_time;
    for glint in (0..12).map(|number| number as f32) {
        let phase = 0.9 * idle_time + glint * 2.4;
        let spot = camera.project(vec3(3.6 * (glint * 5.3).sin() + 0.2 * phase.cos(), 0.0, glint - 7.0));
        let shine = light.tint().faded(0.28 + 0.2 * phase.sin());
        frame.canvas.sprites.push(Sprite::new(art::GLINT, spot, 1.2).tinted(shine).at_depth(far));
    }
    for (bird, offset) in [vec2(0.0, 0.0), vec2(34.0, 14.0)].into_iter().enumerate() {
        let at = vec2((0.72 * size.x - 14.0 * idle_time).rem_euclid(size.x + 120.0) - 80.0, 0.55 * skyline);
        let art = if (2.5 * idle_time + bird as f32).sin() > 0.0 { art::BIRD_UP } else { art::BIRD_DOWN };
        frame.canvas.sprites.push(Sprite::flat(art, at + offset, 42.0).tinted(light.tint()).at_depth(far));
    }
}

/// A camera that shows every place where a figure can stand, between the top and bottom bars.
fn camera(layout: Layout, mut stage: Rect) -> Camera {
    const ADVICE: f32 = 52.0;
    // A window this low keeps no room for messages. They are shown over the river instead.
    const LOW: f32 = 340.0;
    stage.cut_top(BAR + (0.3 * (stage.h - LOW)).clamp(0.0, ADVICE));
    stage.cut_bottom(BAR);
    // A very wide window shows more land at the sides, instead of zooming in and losing the sky.
    let width = (0.95 * stage.w).min(2.9 * stage.h);
    let mut points = Vec::new();
    for feet in layout.spots(Side::Start).chain(layout.spots(Side::Goal)) {
        let aside = vec3(MARGIN, 0.0, MARGIN / 2.0);
        points.extend([feet + aside, feet - aside, feet + Vec3::Y * HEIGHT]);
    }
    Camera::framing(VIEWPOINTS, &points, Rect::around(stage.center(), vec2(width, stage.h)))
}
