//! The course's `DiskFactory`: it hands out disks from a pool, and takes them back. It does not move them.

use super::ruler::Disk;
use crate::engine::Vec3;
use crate::engine::body::{Bodies, Body};
use crate::engine::pool::{Handle, Slots, Stale};

#[derive(Default)]
pub struct DiskFactory {
    disks: Bodies<Disk>,
}

impl DiskFactory {
    /// Uses a free slot if there is one.
    pub fn get_disk(&mut self, disk: Disk, at: Vec3) -> Handle {
        self.disks.insert(Body::new(disk, at))
    }

    /// Freeing a disk twice is an error.
    pub fn free_disk(&mut self, handle: Handle) -> Result<Body<Disk>, Stale> {
        self.disks.remove(handle)
    }

    pub fn in_use(&self) -> usize {
        self.disks.counts().in_use
    }

    pub fn disks(&self) -> &Bodies<Disk> {
        &self.disks
    }

    pub fn disks_mut(&mut self) -> &mut Bodies<Disk> {
        &mut self.disks
    }
}
