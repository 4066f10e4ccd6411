//! A read-only window on a scene's working parts, for the X-ray.

use super::Vec3;
use super::actions::ActionManager;
use super::pool::{Census, Handle};
use super::texts::{Language, Phrase};

/// A body, as the X-ray shows it.
pub struct Subject {
    pub name: Phrase,
    /// As actions see it: relative to the parent.
    pub position: Vec3,
    pub in_world: Vec3,
    /// How its points are worked out, if it scores.
    pub worth: Option<String>,
}

pub trait Machinery {
    fn actions(&self) -> &ActionManager;

    fn census(&self) -> Census;

    fn is_slot_used(&self, slot: u32) -> bool;

    fn subject(&self, handle: Handle) -> Option<Subject>;

    /// What the rules are working with just now, a line each.
    fn workings(&self, language: Language) -> Vec<String>;
}
