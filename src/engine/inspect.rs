//! A read-only view of a scene's working parts, for the X-ray.

use super::Vec3;
use super::actions::ActionManager;
use super::pool::{Handle, PoolCounts};
use super::texts::{Language, Phrase};

/// A body, as the X-ray shows it.
pub struct BodyInfo {
    pub name: Phrase,
    /// As actions see it: relative to the parent.
    pub position: Vec3,
    pub in_world: Vec3,
    /// How its points are worked out, if it scores.
    pub worth: Option<String>,
}

pub trait Inspect {
    fn actions(&self) -> &ActionManager;

    fn counts(&self) -> PoolCounts;

    fn is_slot_used(&self, slot: u32) -> bool;

    fn body_info(&self, handle: Handle) -> Option<BodyInfo>;

    /// What the rules are working with just now, a line each.
    fn rule_lines(&self, language: Language) -> Vec<String>;
}
