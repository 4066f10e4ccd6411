use super::{FlightManager, Impact};
use crate::engine::actions::{ActionManager, Fly};
use crate::engine::clock::STEP;
use crate::engine::object::Objects;
use crate::engine::pool::Handle;
use crate::games::ufo::disk::{Disk, Throw};
use crate::games::ufo::field::Field;

/// The course's `CCActionManager`. Each disk follows a parabola. There is no drag, no wind and no collision.
pub struct KinematicManager {
    field: Field,
    actions: ActionManager,
}

impl KinematicManager {
    pub fn new(field: Field) -> Self {
        Self { field, actions: ActionManager::default() }
    }
}

impl FlightManager for KinematicManager {
    fn launch(&mut self, disk: Handle, Throw { from, velocity, .. }: Throw, _wind: f32) {
        self.actions.run(disk, Fly::new(velocity, self.field.flight_time(from, velocity)));
    }

    fn step(&mut self, disks: &mut Objects<Disk>) {
        self.actions.step(disks, STEP);
    }

    fn cancel(&mut self, unwanted: &dyn Fn(Handle) -> bool) {
        self.actions.cancel(|job| unwanted(job.target));
    }

    fn actions(&self) -> &ActionManager {
        &self.actions
    }

    fn impacts(&self) -> &[Impact] {
        &[]
    }

    fn feels_wind(&self) -> bool {
        false
    }
}
