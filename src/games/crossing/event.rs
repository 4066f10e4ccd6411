//! What the controller reports. The view, the sound and the X-ray all read these events.

use super::command::Command;
use super::judge::Verdict;
use super::roster::Place;
use super::rules::{Refusal, State};
use crate::engine::actions::ActionEvent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The player has given a command.
    Commanded(Command),
    Refused(Refusal),
    /// The figure with this number is on its way to a place.
    Moved(usize, Place),
    Hinted,
    Departed,
    /// The boat has docked, and the judge has looked at this state.
    Docked(State, Verdict),
    TimeUp,
    Action(ActionEvent),
}
