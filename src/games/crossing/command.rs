//! What the player can ask: the course's `IUserAction`.

use super::rules::Crowd;
use crate::engine::scene::{Order, Refused};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Go,
    Undo,
    Redo,
    Hint,
    Solve,
    StopSolving,
    /// Sends this figure aboard, or ashore.
    Choose(usize),
    /// Loads the boat just so, and sails.
    Ferry(Crowd),
}

// Replay codes store these numbers, so they never change.
const SIMPLE: [Command; 6] =
    [Command::Go, Command::Undo, Command::Redo, Command::Hint, Command::Solve, Command::StopSolving];
const FIRST_CHOOSE: u32 = 6;
const FIRST_FERRY: u32 = 64;
const END: u32 = 128;

impl Command {
    pub fn is_help(self) -> bool {
        !matches!(self, Self::Go | Self::Choose(_))
    }
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        let code = match command {
            Command::Choose(figure) => FIRST_CHOOSE + figure as u32,
            Command::Ferry(load) => FIRST_FERRY + 8 * load.priests + load.devils,
            simple => SIMPLE.iter().take_while(|&&other| other != simple).count() as u32,
        };
        Self { code, point: None }
    }
}

impl TryFrom<Order> for Command {
    type Error = Refused;

    fn try_from(Order { code, point }: Order) -> Result<Self, Refused> {
        match code {
            _ if point.is_some() => Err(Refused),
            0..FIRST_CHOOSE => Ok(SIMPLE[code as usize]),
            FIRST_CHOOSE..FIRST_FERRY => Ok(Self::Choose((code - FIRST_CHOOSE) as usize)),
            FIRST_FERRY..END => {
                Ok(Self::Ferry(Crowd { priests: (code - FIRST_FERRY) / 8, devils: code % 8 }))
            }
            _ => Err(Refused),
        }
    }
}
