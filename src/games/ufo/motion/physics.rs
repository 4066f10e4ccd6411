use super::{FlightManager, Impact, PhysicsFly};
use crate::engine::actions::{ActionManager, Job};
use crate::engine::clock::STEP;
use crate::engine::object::Objects;
use crate::engine::pool::Handle;
use crate::games::ufo::disk::{Disk, Throw};
use crate::games::ufo::field::Field;
use std::any::Any;

/// Slower collisions are too gentle to need a sound or sparks, so they are not reported.
const KNOCKING_SPEED: f32 = 4.0;

/// The course's `PhysicsActionManager`. Each disk is a rigid body, moved by its weight, the drag and the
/// wind.
pub struct PhysicsManager {
    field: Field,
    /// Collisions test every pair of disks, which is too slow for a swarm.
    has_collisions: bool,
    actions: ActionManager,
    impacts: Vec<Impact>,
}

impl PhysicsManager {
    pub fn new(field: Field, has_collisions: bool) -> Self {
        Self { field, has_collisions, actions: ActionManager::default(), impacts: Vec::new() }
    }

    /// Tests every pair of disks once, and makes the disks that touch bounce off each other. Also records the
    /// disks that bounced off the water.
    fn find_impacts(&mut self, disks: &Objects<Disk>) {
        let mut jobs = self.actions.running_mut();
        while let [job, others @ ..] = jobs {
            let disk = &disks[job.target];
            let (here, flight) = (disk.transform.position, flight_of(job));
            if flight.has_skipped {
                self.impacts.push(Impact::Skip(here));
            }
            for other_job in others.iter_mut() {
                let other = &disks[other_job.target];
                let there = other.transform.position;
                if here.distance(there) > (disk.data.width + other.data.width) / 2.0 {
                    continue;
                }
                let closing_speed = flight.body.collide(&mut flight_of(other_job).body, there - here);
                if closing_speed.is_some_and(|speed| speed > KNOCKING_SPEED) {
                    self.impacts.push(Impact::Knock(here.midpoint(there)));
                }
            }
            jobs = others;
        }
    }
}

/// Gets a job's action as a `PhysicsFly`. A job can hold any action, but this manager creates no other kind.
fn flight_of(job: &mut Job) -> &mut PhysicsFly {
    let action: &mut dyn Any = job.action.as_mut();
    action.downcast_mut().expect("every action here is a PhysicsFly")
}

impl FlightManager for PhysicsManager {
    /// Queues a [`PhysicsFly`] for `disk`, with the throw's velocity, the disk's width, the wind and the field.
    fn launch(&mut self, disk: Handle, throw: Throw, wind: f32) {
        self.actions.run(disk, PhysicsFly::new(throw.velocity, throw.disk.width, wind, self.field));
    }

    /// Runs the actions for one fixed [`STEP`].
    ///
    /// - Then `find_impacts` bounces the disks that touch, but only if `has_collisions` is true.
    /// - Afterwards, `impacts` holds the impacts of this step only.
    fn step(&mut self, disks: &mut Objects<Disk>) {
        self.actions.step(disks, STEP);
        self.impacts.clear();
        if self.has_collisions {
            self.find_impacts(disks);
        }
    }

    fn cancel(&mut self, unwanted: &dyn Fn(Handle) -> bool) {
        self.actions.cancel(|job| unwanted(job.target));
    }

    fn actions(&self) -> &ActionManager {
        &self.actions
    }

    fn impacts(&self) -> &[Impact] {
        &self.impacts
    }

    fn feels_wind(&self) -> bool {
        true
    }
}
