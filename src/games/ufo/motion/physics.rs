use super::{FlightManager, Impact};
use crate::engine::actions::{Action, ActionManager, PhysicsFly};
use crate::engine::ballistics::Field;
use crate::engine::body::Bodies;
use crate::engine::clock::STEP;
use crate::engine::pool::Handle;
use crate::engine::rigidbody::Rigidbody;
use crate::games::ufo::ruler::{Disk, Throw};
use crate::xray::log::Part;

/// Disks that meet more slowly than this only nudge each other, which is not worth reporting.
const KNOCKING_SPEED: f32 = 4.0;

/// The course's `PhysicsActionManager`: each disk is a rigid body under weight, drag and wind.
pub struct PhysicsManager {
    field: Field,
    /// Every pair of disks is tried, which a swarm cannot afford.
    has_collisions: bool,
    actions: ActionManager,
    impacts: Vec<Impact>,
}

impl PhysicsManager {
    pub fn new(field: Field, has_collisions: bool) -> Self {
        Self { field, has_collisions, actions: ActionManager::default(), impacts: Vec::new() }
    }

    fn find_impacts(&mut self, disks: &Bodies<Disk>) {
        let mut jobs = self.actions.running_mut();
        while let [job, others @ ..] = jobs {
            let Action::PhysicsFly(flight) = &mut job.action else { unreachable!("it runs nothing else") };
            let here = disks[job.target].position;
            if flight.has_skipped {
                self.impacts.push(Impact::Skip(here));
            }
            for other in others.iter_mut() {
                let Action::PhysicsFly(other_flight) = &mut other.action else { continue };
                let there = disks[other.target].position;
                let closing_speed = flight.body.collide(&mut other_flight.body, there - here);
                if closing_speed.is_some_and(|speed| speed > KNOCKING_SPEED) {
                    self.impacts.push(Impact::Knock(here.midpoint(there)));
                }
            }
            jobs = others;
        }
    }
}

impl FlightManager for PhysicsManager {
    fn part(&self) -> Part {
        Part::Physics
    }

    fn launch(&mut self, disk: Handle, throw: Throw, wind: f32) {
        let body = Rigidbody { velocity: throw.velocity, width: throw.disk.width };
        self.actions.run(disk, PhysicsFly::new(body, wind, self.field));
    }

    fn step(&mut self, disks: &mut Bodies<Disk>) {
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
