//! The commands that the player can give. This is the course's `IUserAction`.

use super::settings::Motion;
use crate::engine::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Start,
    NextRound,
    /// `disk` is the pool slot of the disk that the view picked, if any.
    Shoot {
        point: GridPoint,
        disk: Option<u32>,
    },
    /// Sets the size of the swarm.
    Swarm(u32),
    /// Changes the kind of motion. The swarm can change it at any time, and other modes only before the start.
    Fly(Motion),
}

/// A point of the field, in thirds of a unit. A shot is rounded before it is played, so that its replay is the same shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridPoint(pub [i8; 3]);

impl GridPoint {
    const PARTS_OF_A_UNIT: f32 = 3.0;

    pub fn nearest(point: Vec3) -> Self {
        let parts = (point * Self::PARTS_OF_A_UNIT).round();
        Self([parts.x as i8, parts.y as i8, parts.z as i8])
    }

    pub fn in_world(self) -> Vec3 {
        Vec3::from_array(self.0.map(f32::from)) / Self::PARTS_OF_A_UNIT
    }
}
