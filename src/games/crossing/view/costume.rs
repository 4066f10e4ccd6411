//! The pictures of a figure: its poses, and its oar.

use crate::engine::{Vec2, vec2};
use crate::games::crossing::art;
use crate::games::crossing::crowd::Kind;
use crate::graphics::frame::Sprite;
use crate::graphics::picture::Picture;

/// From the feet to the top of the head, in world units.
pub const HEIGHT: f32 = 1.9;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Idle,
    Blink,
    Hop,
    Cheer,
    /// A priest trembles, and a devil pounces.
    Fight,
}

pub fn art(kind: Kind, pose: Pose) -> Picture {
    let poses = match kind {
        Kind::Priest => {
            [art::PRIEST_IDLE, art::PRIEST_BLINK, art::PRIEST_HOP, art::PRIEST_CHEER, art::PRIEST_TREMBLE]
        }
        Kind::Devil => {
            [art::DEVIL_IDLE, art::DEVIL_BLINK, art::DEVIL_HOP, art::DEVIL_CHEER, art::DEVIL_POUNCE]
        }
    };
    poses[pose as usize]
}

/// An oar that is held upright, with its blade at the top.
pub fn held_oar(body: Sprite) -> Sprite {
    const GRIP: Vec2 = vec2(-0.47, -0.64);
    const LEAN: f32 = -0.14;
    const JUST_IN_FRONT: f32 = 0.001;
    oar(body, GRIP, LEAN).stretched(1.25, -1.25).at_depth(body.depth - JUST_IN_FRONT)
}

/// An oar with its blade in the water, `stroke` radians into its stroke.
pub fn working_oar(body: Sprite, stroke: f32) -> Sprite {
    const GRIP: Vec2 = vec2(-0.16, -0.56);
    const REST: f32 = -0.45;
    const SWING: f32 = 0.45;
    oar(body, GRIP, REST + SWING * stroke.sin())
}

/// `grip` and `angle` are relative to the body's picture, so the oar is mirrored when the body is.
fn oar(body: Sprite, grip: Vec2, angle: f32) -> Sprite {
    let on_screen = |way: Vec2| body.across * way.x + body.down * way.y;
    let turn = Vec2::from_angle(angle);
    let (across, down) = (on_screen(turn), on_screen(turn.perp()));
    Sprite { picture: art::OAR, at: body.at + on_screen(grip), across, down, ..body }
}
