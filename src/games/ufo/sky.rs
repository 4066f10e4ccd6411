//! The disks in the air. The factory owns them and the flight manager moves them; this keeps the two in step,
//! so that a disk gets its slot and its flight together, and gives them up together.

use super::factory::DiskFactory;
use super::motion::FlightManager;
use super::ruler::{Disk, Throw};
use crate::engine::body::{Bodies, Body};
use crate::engine::pool::Handle;

pub struct Sky {
    factory: DiskFactory,
    flights: Box<dyn FlightManager>,
    /// The speed of the air along x, for the disks launched from now on.
    pub wind: f32,
}

impl Sky {
    pub fn new(flights: Box<dyn FlightManager>, wind: f32) -> Self {
        Self { factory: DiskFactory::default(), flights, wind }
    }

    pub fn launch(&mut self, throw: Throw) -> Handle {
        let handle = self.factory.get_disk(throw.disk, throw.from);
        self.flights.launch(handle, throw, self.wind);
        handle
    }

    /// Flies the disks for a step. Frees each one that has landed or left the field, and hands it to `on_end`.
    pub fn step(&mut self, mut on_end: impl FnMut(Handle, Body<Disk>)) {
        self.flights.step(self.factory.disks_mut());
        for handle in self.flights.actions().completed() {
            on_end(handle, self.factory.free_disk(handle).expect("a flight ends once"));
        }
    }

    pub fn bring_down(&mut self, handle: Handle) -> Body<Disk> {
        self.flights.cancel(&|disk| disk == handle);
        self.factory.free_disk(handle).expect("it is in the air")
    }

    /// Stored results depend on the order in which this frees slots: a replay names a disk by its slot.
    pub fn free_all_but(&mut self, kept: usize) {
        for job in self.flights.actions().jobs().skip(kept) {
            self.factory.free_disk(job.target).expect("a flight has a disk");
        }
        self.flights.cancel(&|disk| self.factory.disks().get(disk).is_none());
    }

    /// Gives every disk to another manager, as it is flying now.
    pub fn hand_over(&mut self, mut flights: Box<dyn FlightManager>) {
        for job in self.flights.actions().jobs() {
            let body = &self.factory.disks()[job.target];
            let velocity = job.action.velocity().expect("it is a flight");
            flights.launch(job.target, Throw { disk: body.data, from: body.position, velocity }, self.wind);
        }
        self.flights = flights;
    }

    pub fn disks(&self) -> &Bodies<Disk> {
        self.factory.disks()
    }

    pub fn count(&self) -> usize {
        self.factory.in_use()
    }

    pub fn flights(&self) -> &dyn FlightManager {
        &*self.flights
    }
}
