//! A cloaked disk is drawn almost transparent, and shots pass through it. Disks are cloaked for a short time
//! after a launch and after a pause, so that a player cannot score without real aiming.

use crate::engine::pool::Handle;

// Both times are in fixed steps. Stored results depend on them.
/// Disks start from a few known places, so a player could hit them by shooting there without looking. No
/// human reacts faster than this time, so the cloak does not stop a player who aims.
pub const AFTER_LAUNCH: u32 = 24;
/// During a pause, the player could aim at a disk that is not moving. A player who does not do that needs
/// about this long to find the disk again.
pub const AFTER_PAUSE: u32 = 45;

#[derive(Default)]
pub struct Cloaks {
    /// Each cloaked disk, with the number of steps until it can be hit.
    disks: Vec<(Handle, u32)>,
}

impl Cloaks {
    pub fn cover(&mut self, disk: Handle, steps: u32) {
        self.disks.retain(|&(other, _)| other != disk);
        self.disks.push((disk, steps));
    }

    pub fn step(&mut self) {
        for (_, steps) in &mut self.disks {
            *steps -= 1;
        }
        self.disks.retain(|&(_, steps)| steps > 0);
    }

    /// Returns `None` for a disk that can be hit.
    pub fn steps_left(&self, disk: Handle) -> Option<u32> {
        self.disks.iter().find(|&&(other, _)| other == disk).map(|&(_, steps)| steps)
    }
}
