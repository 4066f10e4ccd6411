//! The swarm mode, which shows how the object pool works. Each disk that lands or is hit is thrown again.

use super::controller::{Controller, Phase};
use super::event::Event;
use super::motion::FlightManager;
use super::ruler::Throw;
use super::settings::Mode;
use crate::engine::events::Events;
use crate::engine::pool::{PoolCounts, Slots};

/// With more disks than this, the controller reports totals instead of one event for each disk.
const LARGEST_SMALL_SWARM: u32 = 10;

impl Controller {
    pub(super) fn start_swarm(&mut self, size: u32) {
        self.phase = Phase::Playing;
        self.fill_swarm(size);
        // Throw away the events of the first disks. These disks are part of setting up the scene.
        self.publish_flight_events();
        self.events = Events::default();
    }

    pub(super) fn step_swarm(&mut self, size: u32) {
        let before = self.factory.disks().counts();
        self.fly();
        self.fill_swarm(size);
        self.publish_totals(before);
    }

    pub(super) fn resize_swarm(&mut self, size: u32) {
        let before = self.factory.disks().counts();
        self.ruler.mode = Mode::Swarm(size);
        self.free_all_but(size as usize);
        self.publish_totals(before);
    }

    /// Replaces the flight manager. Every disk keeps its current position and velocity.
    pub(super) fn change_manager(&mut self, mut flights: Box<dyn FlightManager>) {
        for job in self.flights.actions().jobs() {
            let disk = &self.factory.disks()[job.target];
            let velocity = job.action.velocity().expect("every action here is a flight");
            flights.launch(
                job.target,
                Throw { disk: disk.data, from: disk.transform.position, velocity },
                self.wind,
            );
        }
        self.flights = flights;
        self.flight_reader.skip(self.flights.actions().events());
        self.publish(Event::ManagerChanged(self.factory.in_use() as u32));
    }

    pub(super) fn is_large_swarm(&self) -> bool {
        matches!(self.ruler.mode, Mode::Swarm(size) if size > LARGEST_SMALL_SWARM)
    }

    fn fill_swarm(&mut self, size: u32) {
        while self.factory.in_use() < size as usize {
            for throw in self.ruler.trial(1, self.factory.disks().counts().handed_out as u32) {
                self.launch(throw);
            }
        }
    }

    fn publish_totals(&mut self, before: PoolCounts) {
        self.publish_flight_events();
        if self.is_large_swarm() {
            let after = self.factory.disks().counts();
            let launched = (after.handed_out - before.handed_out) as u32;
            let created = (after.created - before.created) as u32;
            let freed = before.in_use as u32 + launched - after.in_use as u32;
            self.publish(Event::SwarmChanged { freed, launched, created });
        }
    }
}
