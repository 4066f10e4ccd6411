//! The boat and the figures (the priests and the devils) as game objects. The rules decide where each one
//! belongs, and the actions in this file move it there.

use super::hop::Hop;
use super::layout::Layout;
use super::roster::{Place, Roster};
use super::rules::Side;
use crate::engine::Vec3;
use crate::engine::actions::{Easing, MoveTo, Sequence};
use crate::engine::clock::STEP;
use crate::engine::pool::Handle;
use crate::engine::world::World;

// Stored results depend on these times, because a replay gives each command at the step where it was played.
// Each time ends in the middle of a step, so that a rounding error cannot move the end to another step.
const HOP_SECONDS: f32 = 13.25 * STEP;
pub const SAILING_SECONDS: f32 = 95.5 * STEP;
pub const REWIND_SECONDS: f32 = 35.5 * STEP;
const HOP_HEIGHT: f32 = 0.6;

/// The fewest steps that one useful crossing takes: all passengers get on or off at the same time, which
/// takes two hops, and then the boat sails.
pub const STEPS_PER_CROSSING: u32 =
    ((2.0 * HOP_SECONDS / STEP).ceil() + (SAILING_SECONDS / STEP).ceil()) as u32;

/// Says whether a game object is the boat or a figure. A figure has its number in the [`Roster`].
#[derive(Clone, Copy)]
pub enum Piece {
    Boat,
    Figure(usize),
}

pub struct Actors {
    pub layout: Layout,
    pub world: World<Piece>,
    boat: Handle,
    figures: Vec<Handle>,
}

impl Actors {
    pub fn new(layout: Layout, roster: &Roster) -> Self {
        let mut world = World::default();
        let boat = world.spawn_with("boat", layout.mooring(Side::Start), Piece::Boat);
        let spawn = |figure| {
            world.spawn_with("figure", layout.spot(figure, roster.place(figure)), Piece::Figure(figure))
        };
        let figures = roster.figures().map(spawn).collect();
        Self { layout, world, boat, figures }
    }

    /// Moves a figure into or out of the boat. The figure hops to the edge of the bank at `side`, and then to
    /// `place`. A passenger becomes a child of the boat, so that it moves with the boat.
    pub fn send(&mut self, figure: usize, place: Place, side: Side) {
        let object = self.figures[figure];
        let (parent, origin) = match place {
            Place::Seat(_) => (Some(self.boat), self.layout.mooring(side)),
            Place::Bank(_) => (None, Vec3::ZERO),
        };
        self.world.objects.set_parent(object, parent);
        self.world.actions.cancel(|job| job.target == object);
        let to_edge = Hop::new(self.layout.shore(side) - origin, HOP_HEIGHT, HOP_SECONDS);
        let to_place = Hop::new(self.layout.spot(figure, place), HOP_HEIGHT, HOP_SECONDS);
        self.world.run(object, Sequence::new(vec![to_edge.into(), to_place.into()]));
    }

    pub fn sail(&mut self, to: Side, seconds: f32) {
        self.world.run(self.boat, MoveTo::new(self.layout.mooring(to), seconds).eased(Easing::InOut));
    }

    /// Runs the actions for one fixed step. Returns whether the boat reached a bank in this step.
    pub fn step(&mut self) -> bool {
        self.world.step();
        if self.is_idle() {
            // Drawing interpolates between the last two steps. No step follows this one, so make the two
            // equal. Otherwise the next move would start with a small jump back.
            self.world.objects.remember_transforms();
        }
        self.world.actions.completed().contains(&self.boat)
    }

    pub fn is_idle(&self) -> bool {
        self.world.actions.is_idle()
    }

    pub fn boat_at(&self, blend: f32) -> Vec3 {
        self.world.transform(self.boat, blend).position
    }

    pub fn figure_at(&self, figure: usize, blend: f32) -> Vec3 {
        self.world.transform(self.figures[figure], blend).position
    }

    pub fn is_under_way(&self, figure: usize) -> bool {
        self.world.actions.jobs().any(|job| job.target == self.figures[figure])
    }
}
