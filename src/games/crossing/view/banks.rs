//! The names of the banks. They are "right" and "left" only in a wide window, where they look that way.

use crate::games::crossing::controller::Controller;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;
use crate::games::crossing::text;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;

/// Where a figure is, for its label.
pub fn place(place: Place, frame: &Frame) -> Phrase {
    match (place, frame.camera.is_oblique()) {
        (Place::Seat(_), _) => text::PLACE_BOAT,
        (Place::Bank(Side::Start), false) => text::PLACE_RIGHT,
        (Place::Bank(Side::Goal), false) => text::PLACE_LEFT,
        (Place::Bank(Side::Start), true) => text::PLACE_START,
        (Place::Bank(Side::Goal), true) => text::PLACE_GOAL,
    }
}

/// Where the boat has docked, and who is on each bank.
pub fn arrival(game: &Controller, frame: &Frame) -> Vec<Phrase> {
    let (docks_at_start, docks_at_goal, start_bank, goal_bank) = if frame.camera.is_oblique() {
        (text::SAY_DOCKS_START, text::SAY_DOCKS_GOAL, text::BANK_START, text::BANK_GOAL)
    } else {
        (text::SAY_DOCKS_RIGHT, text::SAY_DOCKS_LEFT, text::SAY_RIGHT_BANK, text::SAY_LEFT_BANK)
    };
    let count = |text: Phrase, side| {
        let crowd = game.settings.puzzle.crowd_on(side, game.state);
        text.with([crowd.priests, crowd.devils])
    };
    let docks = if game.state.boat == Side::Start { docks_at_start } else { docks_at_goal };
    vec![docks, count(goal_bank, Side::Goal), count(start_bank, Side::Start)]
}
