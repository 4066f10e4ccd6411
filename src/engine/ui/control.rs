//! Things that can be pressed, by pointer, key or screen reader alike.

use super::Area;
use crate::engine::frame::Frame;
use crate::engine::{Rect, Vec2};
use std::any::Any;
use std::rc::Rc;

/// Stays the same from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId {
    pub name: &'static str,
    /// Tells apart controls of one name.
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// The button that Enter presses when nothing has the focus.
    MainButton,
    /// A button that is on or off.
    Switch(bool),
    /// Someone or something in the scene, and where they are.
    Actor(Option<&'static str>),
}

#[derive(Clone)]
pub struct Control {
    pub id: ControlId,
    pub role: Role,
    pub area: Rect,
    pub label: String,
    pub key: Option<char>,
    pub enabled: bool,
    /// An `Order` for the game, a request to the director, or something for the view to `adjust`.
    pub command: Rc<dyn Any>,
}

impl Control {
    pub fn is_actor(&self) -> bool {
        matches!(self.role, Role::Actor(_))
    }

    /// Whether keys and screen readers come to it. They do to a greyed button, so that it keeps the focus.
    pub fn is_offered(&self) -> bool {
        self.enabled || !self.is_actor()
    }
}

impl Frame {
    pub fn control(&self, id: ControlId) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    /// What a press at `point` means: a button if there is one, else the actor whose middle is nearest.
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        let under = || self.controls.iter().filter(move |control| control.area.contains(point));
        let distance = |control: &Control| control.area.center().distance(point);
        under().rfind(|control| !control.is_actor()).or_else(|| {
            under().filter(|actor| actor.enabled).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// Puts what is in `area` out of reach, because a card is about to cover it.
    pub fn cover(&mut self, area: Rect) {
        let covered = |other: Rect| area.inset(1.0).overlaps(&other);
        self.controls.retain(|control| control.is_actor() || !covered(control.area));
        self.controls.iter_mut().filter(|control| control.is_actor()).for_each(|actor| actor.enabled = false);
        self.captions.retain(|caption| !covered(caption.area));
        self.quarry.clear();
        self.is_covered = true;
    }
}
