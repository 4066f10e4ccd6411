//! The rock arch that the boat passes under, and its echo.

use crate::engine::Vec3;
use crate::games::crossing::art;
use crate::games::crossing::controller::Controller;
use crate::games::crossing::layout::ARCH_REACH;
use crate::games::crossing::light::Light;
use crate::graphics::frame::{Frame, Sprite};

/// The echo is strongest within the first distance from the middle of the river, and silent beyond the second.
const FULL_ECHO_WITHIN: f32 = 0.7;
const NO_ECHO_BEYOND: f32 = 3.4;

/// The distance from each pillar to the boat's path.
const PILLAR_DEPTH: f32 = 1.0;
const FAINTEST: f32 = 0.4;

/// The reverb zone: 1 under the middle of the arch, and 0 by the time the boat is moored.
pub fn echo(game: &Controller) -> f32 {
    let distance = game.actors.boat_at(1.0).x.abs();
    ((NO_ECHO_BEYOND - distance) / (NO_ECHO_BEYOND - FULL_ECHO_WITHIN)).clamp(0.0, 1.0)
}

/// The rock becomes translucent while it hides the boat. It is solid when the boat is at a bank.
pub fn draw(game: &Controller, light: Light, frame: &mut Frame) {
    let boat = game.actors.boat_at(frame.info.blend);
    let clearance = boat.x.abs() - game.actors.layout.boat_length() / 2.0;
    let opacity = (clearance / (0.6 * ARCH_REACH)).clamp(FAINTEST, 1.0);
    let middle = frame.camera.project(Vec3::ZERO);
    let rock = |art, nearer: f32, opacity| {
        Sprite::new(art, middle, 1.0).tinted(light.tint().faded(opacity)).at_depth(middle.depth - nearer)
    };
    if frame.camera.is_oblique() {
        frame.canvas.sprites.push(rock(art::ARCH_OBLIQUE, ARCH_REACH, opacity));
    } else {
        frame.canvas.sprites.push(rock(art::ARCH_FAR, -PILLAR_DEPTH, 1.0));
        frame.canvas.sprites.push(rock(art::ARCH_NEAR, PILLAR_DEPTH, opacity));
    }
}
