//! The camera, and the country at dusk.

use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, BAR, GAP};
use crate::engine::skybox::DUSK;
use crate::engine::{Rect, Vec3, vec2, vec3};
use crate::games::ufo::ruler::Ruler;
use crate::games::ufo::settings::Mode;

const OBLIQUE: Viewpoint = Viewpoint { yaw: 64.0, distance: 70.0, height: 40.0 };

pub fn draw(ruler: Ruler, frame: &mut Frame) {
    let (camera, skyline) = match ruler.mode {
        Mode::Rounds(_) => {
            framing(ruler, Viewpoint { yaw: 0.0, distance: 55.0, height: 7.5 }, 17.3, frame.stage)
        }
        Mode::Timed => {
            framing(ruler, Viewpoint { yaw: 0.0, distance: 60.0, height: 14.0 }, 14.6, frame.stage)
        }
        Mode::Swarm(_) => from_the_ground(frame.stage),
    };
    let size = frame.canvas.size;
    frame.look_at("lake", camera, |scenery| DUSK.build(scenery, size, skyline));
}

/// Shows the whole field, up to `ceiling`. Returns the camera and the screen row of the far shore.
fn framing(ruler: Ruler, head_on: Viewpoint, ceiling: f32, mut stage: Rect) -> (Camera, f32) {
    let field = ruler.field();
    let mut corners = Vec::new();
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        corners.extend([field.floor, ceiling].map(|y| vec3(x * field.half_width, y, z * field.half_depth)));
    }
    stage.cut_top(BAR - GAP);
    let camera = Camera::framing([head_on, OBLIQUE], &corners, stage.inset(12.0));
    let farthest = corners.iter().map(|&corner| camera.depth(corner)).fold(0.0, f32::max);
    let shore = camera.eye.with_y(field.floor) + camera.forward * (farthest + 16.0);
    (camera, camera.project(shore).at.y)
}

/// The swarm is seen as the benchmark's other pages see it: from 42 units off, at 600 pixels in 960.
fn from_the_ground(stage: Rect) -> (Camera, f32) {
    let vanishing_point = stage.point() + stage.size() * vec2(0.5, 0.8);
    let focal = 600.0 * (stage.size() / vec2(960.0, 540.0)).min_element().max(0.6);
    (Camera { eye: Vec3::Z * -42.0, forward: Vec3::Z, focal, vanishing_point }, vanishing_point.y)
}
