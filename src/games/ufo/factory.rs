//! The course's `DiskFactory`. Each disk in the air has a slot of the pool and one flight action,
//! and gives up both together.

use super::ruler::{Disk, Throw};
use crate::engine::actions::{ActionManager, Fly};
use crate::engine::ballistics::Field;
use crate::engine::body::{Bodies, Body};
use crate::engine::clock::STEP;
use crate::engine::pool::{Handle, Stale};

pub struct DiskFactory {
    field: Field,
    pub(super) disks: Bodies<Disk>,
    pub(super) actions: ActionManager,
}

impl DiskFactory {
    pub fn new(field: Field) -> Self {
        Self { field, disks: Bodies::default(), actions: ActionManager::default() }
    }

    pub fn launch(&mut self, Throw { disk, from, velocity }: Throw) -> Handle {
        let handle = self.disks.take(Body::new(disk, from));
        self.actions.run(handle, Fly::new(velocity, self.field.flight_time(from, velocity)));
        handle
    }

    /// Flies the disks, and frees each one that has landed or left the field.
    pub fn step(&mut self, mut gone: impl FnMut(Body<Disk>)) {
        self.actions.step(&mut self.disks, STEP);
        for handle in self.actions.completed() {
            gone(self.disks.release(handle).expect("a flight ends once"));
        }
    }

    /// Takes a disk out of the air.
    pub fn free(&mut self, handle: Handle) -> Result<Body<Disk>, Stale> {
        self.actions.cancel(|job| job.target == handle);
        self.disks.release(handle)
    }

    /// Takes out of the air all but `kept` disks.
    pub fn thin_out(&mut self, kept: usize) {
        for job in self.actions.jobs().skip(kept) {
            self.disks.release(job.target).expect("a flight has a disk");
        }
        self.actions.cancel(|job| self.disks.get(job.target).is_none());
    }

    pub fn in_the_air(&self) -> usize {
        self.disks.census().in_use
    }

    pub fn disks(&self) -> &Bodies<Disk> {
        &self.disks
    }
}
