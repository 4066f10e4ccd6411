//! The camera, and the country as dusk turns to night.

use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::{Rect, Vec3, vec2, vec3};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::rounds::TIMED_ROUNDS;
use crate::games::ufo::ruler::Ruler;
use crate::games::ufo::settings::Mode;
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR, GAP};
use crate::graphics::skybox::DUSK;

/// The room at the bottom of the stage that no disk flies through.
pub const TRAY_ROOM: f32 = 40.0;
/// The scenery is made once for each of these times of day.
const HOURS: [&str; 10] =
    ["18:00", "18:20", "18:40", "19:00", "19:20", "19:40", "20:00", "20:20", "20:40", "21:00"];
/// When a round begins, the hours go by one in this many steps.
const STEPS_AN_HOUR: u32 = 6;

/// How the field is looked at.
#[derive(Clone, Copy)]
struct Angle {
    /// The lowest that the camera stands.
    viewpoint: Viewpoint,
    flattening: f32,
    /// From the far end of the field to the far shore.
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
    let on_the_way = hour_after(done.saturating_sub(1)) + game.rounds.clock / STEPS_AN_HOUR;
    on_the_way.min(hour_after(done)) as usize
}

/// Shows the whole field. Returns the camera and the screen row of the far shore.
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

/// Head-on for a wide window, and along the field for an upright one.
fn angle(mode: Mode, is_upright: bool) -> Angle {
    let (yaw, distance, height, flattening, open_water) = match (mode == Mode::Timed, is_upright) {
        (false, false) => (0.0, 50.0, 10.0, 0.0, 9.0),
        (true, false) => (0.0, 60.0, 12.0, 0.0, 9.0),
        // From high above, or a disk's rise and its flight down the screen would cancel, and all would hang in one band.
        (false, true) => (66.0, 120.0, 190.0, 0.55, 0.0),
        (true, true) => (86.0, 90.0, 40.0, 0.0, 9.0),
    };
    Angle { viewpoint: Viewpoint { yaw, distance, height }, flattening, open_water }
}

/// Raises the camera for as long as the window has height to spare, which spreads the disks over all of it.
fn filling(Angle { viewpoint, flattening, .. }: Angle, corners: &[Vec3], area: Rect) -> Camera {
    /// Multiples of its lowest height, highest first.
    const RISES: [f32; 6] = [2.0, 1.7, 1.45, 1.3, 1.2, 1.1];
    /// The share of their size that the disks must keep.
    const SIZE_KEPT: f32 = 0.97;
    let raised = |rise| {
        Camera::fit(Viewpoint { height: viewpoint.height * rise, ..viewpoint }, flattening, corners, area)
    };
    let lowest = raised(1.0);
    RISES.into_iter().map(raised).find(|camera| camera.focal >= SIZE_KEPT * lowest.focal).unwrap_or(lowest)
}

/// The swarm is seen as the benchmark's other pages see it: from 42 units off, at 600 pixels in 960.
fn from_the_ground(stage: Rect) -> (Camera, f32) {
    let vanishing_point = stage.point() + stage.size() * vec2(0.5, 0.8);
    let focal = 600.0 * (stage.size() / vec2(960.0, 540.0)).min_element().max(0.6);
    (
        Camera { eye: Vec3::Z * -42.0, forward: Vec3::Z, focal, vanishing_point, flattening: 0.0 },
        vanishing_point.y,
    )
}
