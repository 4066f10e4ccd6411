//! Petals that blow across the sky, so that the player sees the wind before the first disk is thrown.

use crate::engine::{Vec2, Vec3, vec2};
use crate::games::ufo::art;
use crate::graphics::colour::{Colour, PAPER};
use crate::graphics::frame::{Frame, Sprite};

const PETALS: u32 = 22;
const PINK: Colour = Colour::hex(0xffc4d0);
/// Behind the disks.
const DEPTH: f32 = 500.0;
/// A line of wind is as long as the distance that the wind travels in this many seconds.
const STREAK_SECONDS: f32 = 0.45;

/// `seconds` is the game's time.
pub fn draw(wind: f32, seconds: f32, frame: &mut Frame) {
    let [here, downwind] =
        [Vec3::ZERO, Vec3::X * wind].map(|point| frame.camera.project(point.with_y(6.0)).at);
    let (velocity, stage) = (downwind - here, frame.stage);
    let seconds = if frame.info.reduced_motion { 0.0 } else { seconds };
    for index in 0..PETALS {
        let number = index as f32;
        let (start, pace) = (vec2(0.618, 0.377) * number, 0.8 + 0.1 * (index % 5) as f32);
        let place = start + velocity * pace * seconds / stage.size();
        let at = stage.point() + (place - place.floor()) * stage.size();
        let sprite = if index % 2 == 0 {
            let down = velocity.perp().normalize_or_zero() * 30.0;
            let streak = Sprite::flat(art::GLINT, at, 1.0).tinted(PAPER.faded(0.3));
            Sprite { across: velocity * STREAK_SECONDS, down, ..streak }
        } else {
            let turn = Vec2::from_angle(number + 4.0 * seconds);
            Sprite::flat(art::PETAL, at, 11.0).turned(turn).tinted(PINK.faded(0.75))
        };
        frame.canvas.sprites.push(sprite.at_depth(DEPTH));
    }
}
