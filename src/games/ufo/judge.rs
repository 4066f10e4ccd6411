//! The judge decides whether a shot hits a disk. It only reads the state, and changes nothing.

use super::cloak::Cloaks;
use super::ruler::Disk;
use crate::engine::Vec3;
use crate::engine::object::Objects;
use crate::engine::pool::{Handle, Slots};

/// How far a shot may be from the middle of the disk that it picked. This allows for the widest disk's radius,
/// one step of flight, and the rounding of the point.
const TOLERANCE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hit(Handle),
    /// This disk is cloaked, so the shot passed through it.
    Cloaked(Handle),
    Miss,
}

/// `slot` is the pool slot of the disk that the view picked, if it picked one.
pub fn judge(point: Vec3, slot: Option<u32>, disks: &Objects<Disk>, cloaks: &Cloaks) -> Verdict {
    let named = slot.and_then(|slot| disks.occupant(slot));
    match named.filter(|&disk| disks[disk].transform.position.distance(point) <= TOLERANCE) {
        Some(disk) if cloaks.steps_left(disk).is_some() => Verdict::Cloaked(disk),
        Some(disk) => Verdict::Hit(disk),
        None => Verdict::Miss,
    }
}
