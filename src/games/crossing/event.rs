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
    /// The figure with this number has started to move to this place.
    Moved(usize, Place),
    Hinted,
    Departed,
    /// The boat has reached a bank, and the judge has given this verdict on this state.
    Docked(State, Verdict),
    TimeUp,
    Action(ActionEvent),
}
