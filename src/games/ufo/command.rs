//! The commands that the player can give. This is the course's `IUserAction`.

use super::settings::Motion;
use crate::engine::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Start,
    NextRound,
    /// A shot at `point`. `disk` is the pool slot of the disk under the pointer, if there is one.
    Shoot {
        point: GridPoint,
        disk: Option<u32>,
    },
    /// Sets the number of disks in the swarm mode.
    Swarm(u32),
    /// Changes the kind of motion. The swarm can change it at any time, and other modes only before the start.
    Fly(Motion),
}

/// A point in the field, in thirds of a world unit. A replay code stores only this rounded point. The live
/// game uses the rounded point too, so that the game and its replay give the same result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridPoint(pub [i8; 3]);

impl GridPoint {
    const PARTS_PER_UNIT: f32 = 3.0;

    pub fn nearest(point: Vec3) -> Self {
        let parts = (point * Self::PARTS_PER_UNIT).round();
        Self([parts.x as i8, parts.y as i8, parts.z as i8])
    }

    pub fn in_world(self) -> Vec3 {
        Vec3::from_array(self.0.map(f32::from)) / Self::PARTS_PER_UNIT
    }
}
