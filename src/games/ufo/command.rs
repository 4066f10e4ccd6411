//! What the player can ask: the course's `IUserAction`.

use crate::engine::Vec3;
use crate::engine::scene::{Order, Refused};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Start,
    NextRound,
    /// `disk` is the pool slot of the disk that the view picked, if any.
    Shoot {
        point: Vec3,
        disk: Option<u32>,
    },
    /// Sets the size of the swarm.
    Swarm(u32),
}

// Replay codes store these numbers, so they never change.
const PARTS_OF_A_UNIT: f32 = 3.0;

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        match command {
            Command::Start => Self { code: 0, point: None },
            Command::NextRound => Self { code: 1, point: None },
            Command::Swarm(disks) => Self { code: 1 + disks, point: None },
            Command::Shoot { point, disk } => Self {
                code: disk.map_or(0, |slot| slot + 1),
                point: Some((point * PARTS_OF_A_UNIT).round().to_array().map(|parts| parts as i8)),
            },
        }
    }
}

impl TryFrom<Order> for Command {
    type Error = Refused;

    fn try_from(order: Order) -> Result<Self, Refused> {
        match (order.code, order.point) {
            (0, None) => Ok(Self::Start),
            (1, None) => Ok(Self::NextRound),
            (code, None) if code - 1 <= super::ruler::MOST_DISKS => Ok(Self::Swarm(code - 1)),
            (_, None) => Err(Refused),
            (code, Some(parts)) => {
                let point = Vec3::from_array(parts.map(f32::from)) / PARTS_OF_A_UNIT;
                Ok(Self::Shoot { point, disk: code.checked_sub(1) })
            }
        }
    }
}
