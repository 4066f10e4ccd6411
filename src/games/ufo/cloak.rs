//! A cloaked disk shows faintly, and shots pass through it. This closes two ways of scoring without aiming.

use crate::engine::pool::Handle;

// In steps. Stored results depend on both.
/// Disks start from a few known places, where anyone could hit them blind. Nobody reacts sooner than this.
pub const AFTER_LAUNCH: u32 = 24;
/// A pause would let the player aim at a disk that stands still. An honest one needs this long to find it again.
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

    /// None for a disk that can be hit.
    pub fn steps_left(&self, disk: Handle) -> Option<u32> {
        self.disks.iter().find(|&&(other, _)| other == disk).map(|&(_, steps)| steps)
    }
}
