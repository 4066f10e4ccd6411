//! A badge is a small round mark on a state. Badges differ in shape as well as in colour.

use crate::engine::Vec2;
use crate::games::crossing::{art, text};
use crate::graphics::colour::{Colour, INK, JADE, VERMILION, WHITE};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::picture::Picture;

#[derive(Clone, Copy, PartialEq)]
pub struct Badge {
    pub icon: Picture,
    pub colour: Colour,
    pub meaning: Phrase,
}

pub const HERE: Badge = Badge { icon: art::ICON_CROSSHAIR, colour: VERMILION, meaning: text::GRAPH_HERE };
pub const WALKED: Badge = Badge { icon: art::ICON_CHECK, colour: INK, meaning: text::GRAPH_WALKED };
pub const SHORTEST: Badge =
    Badge { icon: art::ICON_STAR, colour: Colour::hex(0xb87408), meaning: text::GRAPH_SHORTEST };
pub const GOAL: Badge = Badge { icon: art::ICON_FLAG, colour: JADE, meaning: text::GRAPH_GOAL };
pub const FATAL: Badge =
    Badge { icon: art::ICON_CLOSE, colour: Colour::hex(0x7d5a6b), meaning: text::GRAPH_FATAL };

impl Badge {
    pub fn draw(self, at: Vec2, size: f32, frame: &mut Frame) {
        frame.canvas.icon(art::DISC, at, size, self.colour);
        frame.canvas.icon(self.icon, at, 0.7 * size, WHITE);
    }
}
