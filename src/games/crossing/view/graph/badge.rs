//! The marks that a state of the graph can have. Each has a shape of its own as well as a colour.

use crate::engine::Vec2;
use crate::engine::colour::{Colour, INK, JADE, VERMILION, WHITE};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::texts::Text;

#[derive(Clone, Copy, PartialEq)]
pub struct Badge {
    pub icon: Art,
    pub colour: Colour,
    pub meaning: Text,
}

pub const HERE: Badge = Badge { icon: Art::IconCrosshair, colour: VERMILION, meaning: Text::GraphHere };
pub const WALKED: Badge = Badge { icon: Art::IconCheck, colour: INK, meaning: Text::GraphWalked };
pub const SHORTEST: Badge =
    Badge { icon: Art::IconStar, colour: Colour::hex(0xb87408), meaning: Text::GraphShortest };
pub const GOAL: Badge = Badge { icon: Art::IconFlag, colour: JADE, meaning: Text::GraphGoal };
pub const FATAL: Badge =
    Badge { icon: Art::IconClose, colour: Colour::hex(0x7d5a6b), meaning: Text::GraphFatal };

impl Badge {
    pub fn draw(self, at: Vec2, size: f32, frame: &mut Frame) {
        frame.canvas.icon(Art::Disc, at, size, self.colour);
        frame.canvas.icon(self.icon, at, 0.7 * size, WHITE);
    }
}
