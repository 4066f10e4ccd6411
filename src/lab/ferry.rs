//! The boat of the lab's small river. It acts out one crossing at a time, by the action queue.

use super::text;
use crate::addons::inspect::{BodyInfo, Inspect};
use crate::engine::Vec3;
use crate::engine::actions::{ActionManager, Delay, MoveTo};
use crate::engine::body::{Bodies, Body};
use crate::engine::clock::STEP;
use crate::engine::pool::{Handle, Slots};
use crate::engine::scene::Pace;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::problem::Node;
use crate::games::crossing::rules::{Side, State};
use crate::graphics::language::Language;
use crate::xray::log::{MessageLog, Part};

const SAILING_SECONDS: f32 = 0.6;
const RESTING_SECONDS: f32 = 0.5;

pub struct Ferry {
    /// How things stand once the boat has docked.
    pub state: State,
    /// Who is aboard, while it sails.
    pub load: Option<Crowd>,
    bodies: Bodies<()>,
    actions: ActionManager,
    boat: Handle,
}

fn mooring(side: Side) -> Vec3 {
    Vec3::X * outward(side)
}

impl Ferry {
    pub fn moored(state: State) -> Self {
        let mut bodies = Bodies::default();
        let boat = bodies.insert(Body::new((), mooring(state.boat)));
        Self { state, load: None, bodies, actions: ActionManager::default(), boat }
    }

    /// Acts out the crossing by which the search came to `node`, and then rests.
    pub fn sailing_to(node: Node) -> Self {
        let mut ferry = Self::moored(node.state);
        if let Some((_, load)) = node.parent {
            ferry.load = Some(load);
            ferry.bodies[ferry.boat] = Body::new((), mooring(node.state.boat.other()));
            ferry.actions.run(ferry.boat, MoveTo::new(mooring(node.state.boat), SAILING_SECONDS).gliding());
        } else {
            ferry.rest();
        }
        ferry
    }

    fn rest(&mut self) {
        self.load = None;
        self.actions.run(self.boat, Delay::new(RESTING_SECONDS));
    }

    /// Takes one fixed step.
    pub fn step(&mut self, log: &mut MessageLog) {
        self.actions.step(&mut self.bodies, STEP);
        log.note_events(self.actions.events(), Part::Controller, Part::Actions, &|_| text::NAME_BOAT);
        if self.is_idle() && self.load.is_some() {
            self.rest();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.actions.is_idle()
    }

    pub fn pace(&self) -> Pace {
        if self.is_idle() { Pace::Still } else { Pace::Moving }
    }

    /// From -1 at the far bank to 1 at the start bank.
    pub fn boat_at(&self, blend: f32) -> f32 {
        self.bodies.locate(&self.bodies[self.boat], blend).x
    }
}

impl Inspect for Ferry {
    fn parts(&self) -> &'static [(Part, &'static str)] {
        &[
            (Part::Gui, "src/games/crossing/lab/view/mod.rs"),
            (Part::Controller, "src/games/crossing/lab/ferry.rs"),
            (Part::Pool, "src/engine/pool.rs"),
            (Part::Actions, "src/engine/actions/manager.rs"),
        ]
    }

    fn actions(&self) -> &ActionManager {
        &self.actions
    }

    fn pool(&self) -> &dyn Slots {
        &self.bodies
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let position = self.bodies.get(handle)?.position;
        Some(BodyInfo { name: text::NAME_BOAT, position, in_world: position, worth: None })
    }

    fn state(&self, part: Part, language: Language) -> Vec<String> {
        let Crowd { priests, devils, .. } = self.state.on_start;
        match part {
            Part::Controller => vec![language.say(text::BANK_START.with([priests, devils]))],
            _ => Vec::new(),
        }
    }
}
