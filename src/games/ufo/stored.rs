//! Converts commands to and from the numbers in a replay code. Never change these numbers, because players
//! have stored codes that use them.

use super::command::{Command, GridPoint};
use crate::addons::replayable::StoredCommand;

pub fn store(command: Command) -> Option<StoredCommand> {
    let (number, point) = match command {
        Command::Start => (0, None),
        Command::NextRound => (1, None),
        Command::Shoot { point, disk: None } => (0, Some(point.0)),
        Command::Shoot { point, disk: Some(slot) } => (slot + 1, Some(point.0)),
        // These commands are not stored. The swarm mode never ends, so it has no replay. In the other modes,
        // the motion is stored with the options.
        Command::Swarm(_) | Command::Fly(_) => return None,
    };
    Some(StoredCommand { number, point })
}

pub fn load(stored: StoredCommand) -> Option<Command> {
    match (stored.number, stored.point) {
        (0, None) => Some(Command::Start),
        (1, None) => Some(Command::NextRound),
        (_, None) => None,
        (number, Some(point)) => {
            Some(Command::Shoot { point: GridPoint(point), disk: number.checked_sub(1) })
        }
    }
}
