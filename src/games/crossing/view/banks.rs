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
    let is_at_start = game.state.boat == Side::Start;
    if frame.camera.is_oblique() {
        let docked = if is_at_start { Text::SayDocksStart } else { Text::SayDocksGoal };
        return vec![docked.into(), game.head_count(Side::Goal), game.head_count(Side::Start)];
    }
    let count = |text: Text, side| {
        let crowd = game.settings.puzzle.crowd_on(side, game.state);
        text.with([crowd.priests, crowd.devils])
    };
    let docked = if is_at_start { Text::SayDocksRight } else { Text::SayDocksLeft };
    vec![docked.into(), count(Text::SayLeftBank, Side::Goal), count(Text::SayRightBank, Side::Start)]
}
