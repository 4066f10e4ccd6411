//! Commands as replay codes hold them. These numbers are released, so they never change.

use super::command::{Command, GridPoint};
use crate::addons::replayable::StoredCommand;

pub fn store(command: Command) -> Option<StoredCommand> {
    let (number, point) = match command {
        Command::Start => (0, None),
        Command::NextRound => (1, None),
        Command::Shoot { point, disk: None } => (0, Some(point.0)),
        Command::Shoot { point, disk: Some(slot) } => (slot + 1, Some(point.0)),
        // The swarm never ends, so it has no replay. In other modes the motion is an option.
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
