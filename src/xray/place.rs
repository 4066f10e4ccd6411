//! Where the X-ray's panel goes. It leaves the game room to be played, unless it is asked for more.

use super::state::Xray;
use crate::engine::{Rect, Vec2};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR};

/// The narrowest stage that a game is laid out for.
const LEAST_STAGE: f32 = 320.0;
/// A stage with room for a card is this wide, or else this high.
const ROOM_FOR_A_CARD: Vec2 = Vec2::new(520.0, 470.0);
/// An upright window gives the panel this height if it can, which holds the diagram.
const GOOD_HEIGHT: f32 = 400.0;

fn is_at_the_side(window: Rect) -> bool {
    window.h < ROOM_FOR_A_CARD.y || (window.w >= 2.0 * LEAST_STAGE && window.w > window.h)
}

/// Whether the window has room for both the enlarged panel and the game.
pub fn can_share_when_large(window: Rect) -> bool {
    is_at_the_side(window) && window.h >= ROOM_FOR_A_CARD.y && window.w >= 900.0
}

/// Takes the panel off the stage. It folds to its buttons while a card needs the room.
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
        (true, _) => window.w - (0.3 * window.w).max(LEAST_STAGE),
        (false, true) => (0.38 * window.w).clamp(320.0, 460.0).min(window.w - LEAST_STAGE),
        (false, false) => (window.h - LEAST_STAGE).min(GOOD_HEIGHT).max(window.h / 2.0),
    };
    let area = cut(&mut frame.stage, size.round());
    if has_card && frame.stage.size().cmplt(ROOM_FOR_A_CARD).all() {
        frame.stage = window;
        return cut(&mut frame.stage, BAR);
    }
    area
}
