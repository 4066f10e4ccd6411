//! The game's picture on the title screen.

use crate::engine::{Vec2, vec2};
use crate::games::crossing::art;
use crate::graphics::frame::Sprite;

/// The picture is 400 by 240 pixels, and (0, 0) is its middle.
pub fn sprites(idle_time: f32) -> Vec<Sprite> {
    let bob = vec2(0.0, 1.5 * (1.8 * idle_time).sin());
    let actor = |art, at: Vec2| Sprite::flat(art, at, 46.0);
    vec![
        Sprite::flat(art::CARD_MORNING, Vec2::ZERO, 100.0),
        actor(art::PRIEST_CHEER, vec2(-150.0, 76.0)).stretched(-1.0, 1.0),
        actor(art::DEVIL_IDLE, vec2(170.0, 68.0)),
        actor(art::PRIEST_IDLE, vec2(132.0, 80.0)),
        actor(art::BOAT_BACK, vec2(-4.0, 92.0) + bob),
        actor(art::PRIEST_IDLE, vec2(-30.0, 85.0) + bob),
        actor(art::DEVIL_IDLE, vec2(20.0, 85.0) + bob),
        actor(art::BOAT_FRONT, vec2(-4.0, 92.0) + bob),
        actor(art::BOAT_WATER, vec2(-4.0, 92.0)),
    ]
}
