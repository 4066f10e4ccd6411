//! The game's picture on the title screen.

use crate::engine::{Vec2, vec2};
use crate::games::ufo::art;
use crate::graphics::colour::PAPER;
use crate::graphics::frame::Sprite;

/// The picture is 400 by 240 pixels, and (0, 0) is its middle.
pub fn sprites(idle_time: f32) -> Vec<Sprite> {
    let mut sprites = vec![Sprite::flat(art::CARD_DUSK, Vec2::ZERO, 100.0)];
    let saucers = [
        (art::SAUCER_GREEN, vec2(-110.0, -62.0), 72.0, -0.2),
        (art::SAUCER_RED, vec2(118.0, -64.0), 54.0, 0.22),
        (art::SAUCER_BLUE, vec2(12.0, -8.0), 132.0, -0.12),
    ];
    for (art, at, width, tilt) in saucers {
        let hover = vec2(0.0, 4.0 * (1.6 * idle_time + width).sin());
        sprites.push(Sprite::flat(art, at + hover, width).turned(Vec2::from_angle(tilt)));
    }
    sprites.push(Sprite::flat(art::RING, vec2(118.0, -64.0), 76.0).tinted(PAPER.faded(0.75)));
    sprites
}
