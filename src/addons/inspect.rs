//! A read-only view of a scene's working parts, for the X-ray.

use crate::engine::Vec3;
use crate::engine::actions::{Action, ActionManager};
use crate::engine::pool::{Handle, Slots};
use crate::graphics::language::{Language, Phrase};
use crate::graphics::text;
use crate::xray::log::{MessageLog, Part};

/// A body, as the X-ray shows it.
pub struct BodyInfo {
    pub name: Phrase,
    /// As actions see it: relative to the parent.
    pub position: Vec3,
    pub in_world: Vec3,
    /// How its points are worked out, if it scores.
    pub worth: Option<String>,
}

/// One throw, as each of an adapter's two managers would fly it.
pub struct TwoFlights {
    pub from: Vec3,
    pub floor: f32,
    pub kinematic: Action,
    pub physics: Action,
}

pub trait Inspect {
    /// The boxes of its diagram, each with its file.
    fn parts(&self) -> &'static [(Part, &'static str)];

    /// How a part stands just now, a line each. The X-ray counts the queue and the pool by itself.
    fn state(&self, part: Part, language: Language) -> Vec<String>;

    /// The part that `actions` belongs to.
    fn manager(&self) -> Part {
        Part::Actions
    }

    fn actions(&self) -> &ActionManager;

    fn pool(&self) -> &dyn Slots;

    fn body_info(&self, handle: Handle) -> Option<BodyInfo>;

    /// Tells of the bodies that the scene made as it opened, before it was given a log.
    fn note_opening(&self, log: &mut MessageLog) {
        let pool = self.parts().iter().find(|(part, _)| matches!(part, Part::Pool | Part::Factory));
        if let (Some(&(pool, _)), created @ 1..) = (pool, self.pool().counts().created) {
            log.note(Part::Controller, pool, text::LOG_CREATED.with([created as u32]));
        }
    }

    /// Whether its pool reuses slots. None unless [`Scene::set_reuse`](super::scene::Scene::set_reuse) can change that.
    fn reuses(&self) -> Option<bool> {
        None
    }

    /// None unless it has an adapter.
    fn two_flights(&self) -> Option<TwoFlights> {
        None
    }
}
