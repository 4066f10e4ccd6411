//! The course's `DiskFactory`. It gives out disks from an object pool, and takes them back. It does not move
//! them.

use super::ruler::Disk;
use crate::engine::Vec3;
use crate::engine::object::{GameObject, Objects};
use crate::engine::pool::{Handle, Slots, Stale};

/// When the pool has this many free slots, the factory reuses them even if `never_reuses` is set. Otherwise
/// the experiment would use up all the memory.
pub const MAX_FREE_SLOTS: usize = 50_000;

#[derive(Default)]
pub struct DiskFactory {
    disks: Objects<Disk>,
    /// An experiment in the swarm mode: create a new disk every time, as a game without a pool would.
    pub never_reuses: bool,
}

impl DiskFactory {
    /// Puts a disk at the position `at`. A free slot of the pool is reused if there is one.
    pub fn get_disk(&mut self, disk: Disk, at: Vec3) -> Handle {
        let object = GameObject::new("disk", at, disk);
        if self.never_reuses && self.disks.free_slots().len() < MAX_FREE_SLOTS {
            self.disks.insert_in_new_slot(object)
        } else {
            self.disks.insert(object)
        }
    }

    /// Returns a disk to the pool. Freeing the same disk twice is an error.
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
