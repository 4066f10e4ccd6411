//! A cloaked disk is faint, and cannot be hit. This stops two ways of scoring without aiming.

use crate::engine::pool::Handle;

// Both times are in steps. The results of stored replay codes depend on them.
/// Disks start from a few known places, so a player could shoot there without looking. Nobody can react faster than this.
pub const AFTER_LAUNCH: u32 = 24;
/// In a pause, a player could aim at a disk that is still. An honest player needs this long to find the disk again.
pub const AFTER_PAUSE: u32 = 45;

#[derive(Default)]
pub struct Cloaks {
    /// Each cloaked disk, and the steps until it can be hit.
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
