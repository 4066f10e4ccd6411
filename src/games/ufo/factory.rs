//! The course's `DiskFactory`: it hands out disks from a pool, and takes them back. It does not move them.

use super::ruler::Disk;
use crate::engine::Vec3;
use crate::engine::object::{GameObject, Objects};
use crate::engine::pool::{Handle, Slots, Stale};

/// With this many free slots the factory reuses them even in the experiment, so that the memory cannot fill up.
pub const MOST_WASTED: usize = 50_000;

#[derive(Default)]
pub struct DiskFactory {
    disks: Objects<Disk>,
    /// An experiment for the swarm: make a new disk every time, as a game without a pool would.
    pub never_reuses: bool,
}

impl DiskFactory {
    /// Uses a free slot if there is one.
    pub fn get_disk(&mut self, disk: Disk, at: Vec3) -> Handle {
        let object = GameObject::new("disk", at, disk);
        if self.never_reuses && self.disks.free_slots().len() < MOST_WASTED {
            self.disks.insert_in_new_slot(object)
        } else {
            self.disks.insert(object)
        }
    }

    /// Freeing a disk twice is an error.
    pub fn free_disk(&mut self, handle: Handle) -> Result<GameObject<Disk>, Stale> {
        self.disks.remove(handle)
    }

    pub fn in_use(&self) -> usize {
        self.disks.counts().in_use
    }

    pub fn disks(&self) -> &Objects<Disk> {
        &self.disks
    }

    pub fn disks_mut(&mut self) -> &mut Objects<Disk> {
        &mut self.disks
    }
}
