//! The game's picture on the title screen.

use crate::engine::frame::Sprite;
use crate::engine::picture::Art;
use crate::engine::{Vec2, vec2};

/// Sprites about the middle of a card that is 400 by 240.
pub fn sprites(idle_time: f32) -> Vec<Sprite> {
    let bob = vec2(0.0, 1.5 * (1.8 * idle_time).sin());
    let actor = |art, at: Vec2| Sprite::flat(art, at, 46.0);
    vec![
        Sprite::flat(Art::CardMorning, Vec2::ZERO, 100.0),
        actor(Art::PriestCheer, vec2(-150.0, 76.0)).stretched(-1.0, 1.0),
        actor(Art::DevilIdle, vec2(170.0, 68.0)),
        actor(Art::PriestIdle, vec2(132.0, 80.0)),
        actor(Art::BoatBack, vec2(-4.0, 92.0) + bob),
        actor(Art::PriestIdle, vec2(-30.0, 85.0) + bob),
        actor(Art::DevilIdle, vec2(20.0, 85.0) + bob),
        actor(Art::BoatFront, vec2(-4.0, 92.0) + bob),
        actor(Art::BoatWater, vec2(-4.0, 92.0)),
    ]
}
