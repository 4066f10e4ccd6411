//! What the banks are called. They are right and left only while the camera looks along the river.

use crate::engine::frame::Frame;
use crate::engine::texts::{Phrase, Text};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;

/// Where a figure is, for its label.
pub fn place(place: Place, frame: &Frame) -> Text {
    match (place, frame.camera.is_oblique()) {
        (Place::Seat(_), _) => Text::PlaceBoat,
        (Place::Bank(Side::Start), false) => Text::PlaceRight,
        (Place::Bank(Side::Goal), false) => Text::PlaceLeft,
        (Place::Bank(Side::Start), true) => Text::PlaceStart,
        (Place::Bank(Side::Goal), true) => Text::PlaceGoal,
    }
}

/// Where the boat has docked, and who is on each bank.
pub fn arrival(game: &Controller, frame: &Frame) -> Vec<Phrase> {
    let (docks_at_start, docks_at_goal, start_bank, goal_bank) = if frame.camera.is_oblique() {
        (Text::SayDocksStart, Text::SayDocksGoal, Text::BankStart, Text::BankGoal)
    } else {
        (Text::SayDocksRight, Text::SayDocksLeft, Text::SayRightBank, Text::SayLeftBank)
    };
    let count = |text: Text, side| {
        let crowd = game.settings.puzzle.crowd_on(side, game.state);
        text.with([crowd.priests, crowd.devils])
    };
    let docks = if game.state.boat == Side::Start { docks_at_start } else { docks_at_goal };
    vec![docks.into(), count(goal_bank, Side::Goal), count(start_bank, Side::Start)]
}
