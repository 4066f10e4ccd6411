//! The camera, and the landscape from sunset to night.

use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::{Rect, Vec3, vec2, vec3};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::rounds::TIMED_ROUNDS;
use crate::games::ufo::ruler::Ruler;
use crate::games::ufo::settings::Mode;
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR, GAP};
use crate::graphics::skybox::DUSK;

/// The height of the strip at the bottom of the stage. No disk flies there.
pub const TRAY_ROOM: f32 = 40.0;
/// The scenery is made once for each of these times of day.
const HOURS: [&str; 10] =
    ["18:00", "18:20", "18:40", "19:00", "19:20", "19:40", "20:00", "20:20", "20:40", "21:00"];
/// When a round begins, the scenery moves on to the next time of day once in this many steps.
const STEPS_PER_HOUR: u32 = 6;

/// The angle from which the camera sees the field.
#[derive(Clone, Copy)]
struct Angle {
    /// The camera's lowest position.
    viewpoint: Viewpoint,
    flattening: f32,
    /// The distance from the far end of the field to the far shore.
    open_water: f32,
}

/// Returns the part of the stage that is lake.
pub fn draw(game: &Controller, frame: &mut Frame) -> Rect {
    let (camera, skyline) = match game.ruler.mode {
        Mode::Swarm(_) => from_the_ground(frame.stage),
        _ => framing(game.ruler, frame.stage),
    };
    let (size, hour) = (frame.canvas.size, hour(game));
    let night = hour as f32 / (HOURS.len() - 1) as f32;
    frame.look_at(HOURS[hour], camera, |scenery| DUSK.build_at_night(scenery, size, skyline, night));
    Rect { y: skyline, h: frame.stage.bottom() - skyline, ..frame.stage }
}

/// The first round is played at sunset, and the last in the dark.
fn hour(game: &Controller) -> usize {
    let last_round = match game.ruler.mode {
        Mode::Rounds(last) if last > 1 => last,
        _ => TIMED_ROUNDS,
    };
    let hour_after = |rounds: u32| rounds * (HOURS.len() as u32 - 1) / (last_round - 1);
    let done = game.rounds.round - 1;
    let on_the_way = hour_after(done.saturating_sub(1)) + game.rounds.clock / STEPS_PER_HOUR;
    on_the_way.min(hour_after(done)) as usize
}

/// Returns a camera that shows the whole field, and the screen's y of the far shore.
fn framing(ruler: Ruler, mut stage: Rect) -> (Camera, f32) {
    let field = ruler.field();
    let mut corners = Vec::new();
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let corner = |y| vec3(x * field.half_width, y, z * field.half_depth);
        corners.extend([field.floor, field.ceiling].map(corner));
    }
    stage.cut_top(BAR - GAP);
    stage.cut_bottom(TRAY_ROOM - GAP);
    let angle = angle(ruler.mode, stage.h > stage.w);
    let camera = filling(angle, &corners, stage.inset(12.0));
    let farthest = corners.iter().map(|&corner| camera.depth(corner)).fold(0.0, f32::max);
    let shore = camera.eye.with_y(field.floor) + camera.forward * (farthest + angle.open_water);
    (camera, camera.project(shore).at.y)
}

/// A wide window looks at the field from the front. A portrait window looks along the field.
fn angle(mode: Mode, is_upright: bool) -> Angle {
    let (yaw, distance, height, flattening, open_water) = match (mode == Mode::Timed, is_upright) {
        (false, false) => (0.0, 50.0, 10.0, 0.0, 9.0),
        (true, false) => (0.0, 60.0, 12.0, 0.0, 9.0),
        // The camera must be high. From lower down, a rising disk that comes closer would seem to stay still on
        // the screen.
        (false, true) => (66.0, 120.0, 190.0, 0.55, 0.0),
        (true, true) => (86.0, 90.0, 40.0, 0.0, 9.0),
    };
    Angle { viewpoint: Viewpoint { yaw, distance, height }, flattening, open_water }
}

/// Raises the camera while the window has unused height, so that the disks spread over the whole window.
fn filling(Angle { viewpoint, flattening, .. }: Angle, corners: &[Vec3], area: Rect) -> Camera {
    /// Multiples of the camera's lowest height, highest first.
    const RISES: [f32; 6] = [2.0, 1.7, 1.45, 1.3, 1.2, 1.1];
    /// The disks must keep this fraction of their size.
    const SIZE_KEPT: f32 = 0.97;
    let raised = |rise| {
        Camera::fit(Viewpoint { height: viewpoint.height * rise, ..viewpoint }, flattening, corners, area)
    };
    let lowest = raised(1.0);
    RISES.into_iter().map(raised).find(|camera| camera.focal >= SIZE_KEPT * lowest.focal).unwrap_or(lowest)
}

/// The swarm has the same camera as the other engines in the benchmark: 42 units away, with a focal length of
/// 600 pixels in a window that is 960 pixels wide.
fn from_the_ground(stage: Rect) -> (Camera, f32) {
    let vanishing_point = stage.point() + stage.size() * vec2(0.5, 0.8);
    let focal = 600.0 * (stage.size() / vec2(960.0, 540.0)).min_element().max(0.6);
    (
        Camera { eye: Vec3::Z * -42.0, forward: Vec3::Z, focal, vanishing_point, flattening: 0.0 },
        vanishing_point.y,
    )
}
