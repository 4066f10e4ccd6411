//! The boat and the figures as bodies, and the actions that carry them where the rules have put them.

use super::layout::Layout;
use super::roster::{Place, Roster};
use super::rules::Side;
use crate::engine::Vec3;
use crate::engine::actions::{ActionManager, MoveTo, Sequence};
use crate::engine::body::{Bodies, Body};
use crate::engine::clock::STEP;
use crate::engine::pool::Handle;

// Stored results depend on these times: a replay gives each command at the step at which it was played.
// Each ends in mid-step, so that rounding cannot move it to another.
const LEG_SECONDS: f32 = 13.25 * STEP;
pub const SAILING_SECONDS: f32 = 95.5 * STEP;
pub const REWIND_SECONDS: f32 = 35.5 * STEP;

/// The least that a useful crossing takes: the passengers change, all at once, and then the boat sails.
pub const STEPS_A_CROSSING: u32 =
    ((2.0 * LEG_SECONDS / STEP).ceil() + (SAILING_SECONDS / STEP).ceil()) as u32;

/// What a body is.
#[derive(Clone, Copy)]
pub enum Piece {
    Boat,
    Figure(usize),
}

pub struct Actors {
    pub layout: Layout,
    pub bodies: Bodies<Piece>,
    pub actions: ActionManager,
    boat: Handle,
    figures: Vec<Handle>,
}

impl Actors {
    pub fn new(layout: Layout, roster: &Roster) -> Self {
        let mut bodies = Bodies::default();
        let boat = bodies.insert(Body::new(Piece::Boat, layout.mooring(Side::Start)));
        let stand = |figure| Body::new(Piece::Figure(figure), layout.spot(figure, roster.place(figure)));
        let figures = roster.figures().map(|figure| bodies.insert(stand(figure))).collect();
        Self { layout, bodies, actions: ActionManager::default(), boat, figures }
    }

    /// Sends a figure aboard or ashore in two legs, by way of the edge of the bank at `side`.
    pub fn send(&mut self, figure: usize, place: Place, side: Side) {
        let body = self.figures[figure];
        let (parent, origin) = match place {
            Place::Seat(_) => (Some(self.boat), self.layout.mooring(side)),
            Place::Bank(_) => (None, Vec3::ZERO),
        };
        self.bodies.set_parent(body, parent);
        self.actions.cancel(|job| job.target == body);
        let waypoints = [self.layout.shore(side) - origin, self.layout.spot(figure, place)];
        let hops = waypoints.into_iter().map(|to| MoveTo::new(to, LEG_SECONDS).hopping(0.6).into());
        self.actions.run(body, Sequence::new(hops.collect()));
    }

    pub fn sail(&mut self, to: Side, seconds: f32) {
        self.actions.run(self.boat, MoveTo::new(self.layout.mooring(to), seconds).gliding());
    }

    /// Returns whether the boat has just docked.
    pub fn step(&mut self) -> bool {
        self.actions.step(&mut self.bodies, STEP);
        if self.actions.is_idle() {
            self.bodies.settle();
        }
        self.actions.completed().any(|body| body == self.boat)
    }

    pub fn boat_at(&self, blend: f32) -> Vec3 {
        self.bodies.locate(&self.bodies[self.boat], blend)
    }

    pub fn figure_at(&self, figure: usize, blend: f32) -> Vec3 {
        self.bodies.locate(&self.bodies[self.figures[figure]], blend)
    }

    pub fn is_under_way(&self, figure: usize) -> bool {
        self.actions.jobs().any(|job| job.target == self.figures[figure])
    }
}
