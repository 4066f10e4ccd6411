//! Where the X-ray's panel goes. It leaves enough room to play the game, unless the player enlarges the
//! panel.

use super::state::Xray;
use crate::engine::{Rect, Vec2};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR};

/// The smallest width that a game's layout supports. The stage is the part of the window that shows the game.
const MIN_STAGE: f32 = 320.0;
/// A card fits on a stage that has at least this width, or at least this height.
const ROOM_FOR_A_CARD: Vec2 = Vec2::new(520.0, 470.0);
/// The panel's height in a portrait window, if there is room. It is enough for the diagram.
const PREFERRED_HEIGHT: f32 = 400.0;

fn is_at_the_side(window: Rect) -> bool {
    window.h < ROOM_FOR_A_CARD.y || (window.w >= 2.0 * MIN_STAGE && window.w > window.h)
}

/// Whether the window has room for both the enlarged panel and the game.
pub fn can_share_when_large(window: Rect) -> bool {
    is_at_the_side(window) && window.h >= ROOM_FOR_A_CARD.y && window.w >= 900.0
}

/// Cuts the panel's area from the stage. If a card would not fit then, the panel shrinks to only its buttons.
pub fn cut_panel(xray: &Xray, has_card: bool, frame: &mut Frame) -> Rect {
    let window = frame.window();
    let is_at_the_side = is_at_the_side(window);
    if xray.hides_game {
        return window;
    }
    let cut = |stage: &mut Rect, size: f32| {
        if is_at_the_side { stage.cut_right(size) } else { stage.cut_bottom(size) }
    };
    let size = match (xray.is_large, is_at_the_side) {
        (true, _) => window.w - (0.3 * window.w).max(MIN_STAGE),
        (false, true) => (0.38 * window.w).clamp(320.0, 460.0).min(window.w - MIN_STAGE),
        (false, false) => (window.h - MIN_STAGE).min(PREFERRED_HEIGHT).max(window.h / 2.0),
    };
    let area = cut(&mut frame.stage, size.round());
    if has_card && frame.stage.size().cmplt(ROOM_FOR_A_CARD).all() {
        frame.stage = window;
        return cut(&mut frame.stage, BAR);
    }
    area
}
