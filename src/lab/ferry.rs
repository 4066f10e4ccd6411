//! The boat of the lab's small river. It uses the action queue to show one crossing at a time.

use crate::addons::report::Pace;
use crate::engine::Vec3;
use crate::engine::actions::{Delay, Easing, MoveTo};
use crate::engine::object::GameObject;
use crate::engine::pool::Handle;
use crate::engine::world::World;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::problem::Node;
use crate::games::crossing::rules::{Side, State};

const SAILING_SECONDS: f32 = 0.6;
const RESTING_SECONDS: f32 = 0.5;

pub struct Ferry {
    /// The state after the boat has docked.
    pub state: State,
    /// Who is aboard. `None` unless the boat is sailing.
    pub load: Option<Crowd>,
    pub world: World,
    boat: Handle,
}

fn mooring(side: Side) -> Vec3 {
    Vec3::X * outward(side)
}

impl Ferry {
    pub fn moored(state: State) -> Self {
        let mut world = World::default();
        let boat = world.spawn("boat", mooring(state.boat));
        Self { state, load: None, world, boat }
    }

    /// Puts the boat at its bank at once.
    pub fn moor(&mut self, state: State) {
        self.state = state;
        self.load = None;
        self.place_boat(state.boat);
    }

    /// Shows the crossing by which the search came to `node`, and then rests.
    pub fn sail_to(&mut self, node: Node) {
        self.moor(node.state);
        if let Some((_, load)) = node.parent {
            self.load = Some(load);
            self.place_boat(node.state.boat.other());
            self.world
                .run(self.boat, MoveTo::new(mooring(node.state.boat), SAILING_SECONDS).eased(Easing::InOut));
        } else {
            self.rest();
        }
    }

    fn place_boat(&mut self, side: Side) {
        self.world.actions.cancel(|_| true);
        self.world.objects[self.boat] = GameObject::new("boat", mooring(side), ());
    }

    fn rest(&mut self) {
        self.load = None;
        self.world.run(self.boat, Delay::new(RESTING_SECONDS));
    }

    /// Takes one fixed step.
    pub fn step(&mut self) {
        self.world.step();
        if self.is_idle() && self.load.is_some() {
            self.rest();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.world.actions.is_idle()
    }

    pub fn pace(&self) -> Pace {
        if self.is_idle() { Pace::Still } else { Pace::Moving }
    }

    /// The boat's position, from -1 at the goal bank to 1 at the start bank.
    pub fn boat_at(&self, blend: f32) -> f32 {
        self.world.transform(self.boat, blend).position.x
    }
}
