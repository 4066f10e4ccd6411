//! The disks in the air. The factory owns them and the flight manager moves them; this keeps the two in step,
//! so that a disk gets its slot and its flight together, and gives them up together.

use super::factory::DiskFactory;
use super::messages::name;
use super::motion::FlightManager;
use super::ruler::{Disk, Throw};
use super::text;
use crate::engine::body::{Bodies, Body};
use crate::engine::pool::{Handle, Slots};
use crate::xray::log::{MessageLog, Part};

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

    pub fn launch(&mut self, throw: Throw, log: &mut MessageLog) -> Handle {
        let created = self.disks().counts().created;
        let handle = self.factory.get_disk(throw.disk, throw.from);
        let words =
            if self.disks().counts().created > created { text::LOG_GOT_NEW } else { text::LOG_GOT_REUSED };
        log.note(Part::Factory, Part::Controller, words.with([handle.slot]));
        log.note(Part::Controller, Part::Adapter, text::LOG_PLAY_DISK.with([handle.slot]));
        let told = self.event_count();
        self.flights.launch(handle, throw, self.wind);
        self.note_events(told, log);
        handle
    }

    /// Flies the disks for a step. Frees each one that has landed or left the field, and hands it to `on_end`.
    pub fn step(&mut self, log: &mut MessageLog, mut on_end: impl FnMut(Handle, Body<Disk>)) {
        self.flights.step(self.factory.disks_mut());
        self.note_events(0, log);
        for handle in self.flights.actions().completed() {
            log.note(Part::Adapter, Part::Controller, text::LOG_FLIGHT_OVER.with([handle.slot]));
            on_end(handle, free(handle, &mut self.factory, log));
        }
    }

    pub fn bring_down(&mut self, handle: Handle, log: &mut MessageLog) -> Body<Disk> {
        log.note(Part::Controller, Part::Adapter, text::LOG_STOP_DISK.with([handle.slot]));
        let told = self.event_count();
        self.flights.cancel(&|disk| disk == handle);
        self.note_events(told, log);
        free(handle, &mut self.factory, log)
    }

    /// Stored results depend on the order in which this frees slots: a replay names a disk by its slot.
    pub fn free_all_but(&mut self, kept: usize, log: &mut MessageLog) {
        for job in self.flights.actions().jobs().skip(kept) {
            free(job.target, &mut self.factory, log);
        }
        let told = self.event_count();
        self.flights.cancel(&|disk| self.factory.disks().get(disk).is_none());
        self.note_events(told, log);
    }

    /// Gives every disk to another manager, as it is flying now.
    pub fn hand_over(&mut self, mut flights: Box<dyn FlightManager>, log: &mut MessageLog) {
        for job in self.flights.actions().jobs() {
            let body = &self.factory.disks()[job.target];
            let velocity = job.action.velocity().expect("it is a flight");
            flights.launch(job.target, Throw { disk: body.data, from: body.position, velocity }, self.wind);
        }
        log.note(Part::Adapter, flights.part(), text::LOG_MANY_QUEUED.with([self.count() as u32]));
        self.flights = flights;
    }

    pub fn set_reuse(&mut self, reuses: bool) {
        self.factory.disks_mut().reuses = reuses;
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

    fn event_count(&self) -> usize {
        self.flights.actions().events().len()
    }

    /// The manager's events, but for the first `told` of them.
    fn note_events(&self, told: usize, log: &mut MessageLog) {
        log.note_events(&self.flights.actions().events()[told..], Part::Adapter, self.flights.part(), &name);
    }
}

fn free(disk: Handle, factory: &mut DiskFactory, log: &mut MessageLog) -> Body<Disk> {
    log.note(Part::Controller, Part::Factory, text::LOG_FREE_DISK.with([disk.slot]));
    factory.free_disk(disk).expect("a disk in the air is in use")
}
