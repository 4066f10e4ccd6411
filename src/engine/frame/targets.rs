//! What can be pressed, by pointer, key or screen reader alike, and what can be shot.

use crate::engine::{Rect, Vec2};

/// Stays the same from frame to frame. No two controls on a screen have the same.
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
}

/// Something to shoot at: an ellipse on the screen.
#[derive(Clone, Copy)]
pub struct Hitbox {
    pub at: Vec2,
    pub radii: Vec2,
    pub depth: f32,
    /// Its body's slot in the pool.
    pub slot: u32,
}

#[derive(Default)]
pub struct Targets {
    pub controls: Vec<Control>,
    pub hitboxes: Vec<Hitbox>,
    /// Where a drag goes to the scene, as a gesture.
    pub drag_area: Option<Rect>,
    /// A card or a panel lies over the whole stage.
    pub is_covered: bool,
}

impl Control {
    /// One that is enabled, and has no key.
    pub fn new(id: ControlId, role: Role, area: Rect, label: String) -> Self {
        Self { id, role, area, label, key: None, enabled: true }
    }

    pub fn is_actor(&self) -> bool {
        matches!(self.role, Role::Actor(_))
    }

    /// Whether keys and screen readers come to it. They do to a greyed button, so that it keeps the focus.
    pub fn is_offered(&self) -> bool {
        self.enabled || !self.is_actor()
    }
}

impl Targets {
    pub fn clear(&mut self) {
        self.controls.clear();
        self.hitboxes.clear();
        self.drag_area = None;
        self.is_covered = false;
    }

    pub fn control(&self, id: ControlId) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().filter(|control| control.enabled)
    }

    pub fn offered(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().filter(|control| control.is_offered())
    }

    /// What a press at `point` means: a button if there is one, else the actor whose middle is nearest.
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        let under = || self.controls.iter().filter(move |control| control.area.contains(point));
        let distance = |control: &Control| control.area.center().distance(point);
        under().rfind(|control| !control.is_actor()).or_else(|| {
            under().filter(|actor| actor.enabled).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// Actors stay listed, since the `state` message tells where they are.
    pub fn disable_actors(&mut self) {
        for control in &mut self.controls {
            if control.is_actor() {
                control.enabled = false;
            }
        }
    }

    pub(super) fn cover(&mut self, area: Rect) {
        self.controls.retain(|control| control.is_actor() || !area.overlaps(&control.area));
        self.disable_actors();
        self.hitboxes.clear();
        self.drag_area.take_if(|drag_area| area.overlaps(drag_area));
        self.is_covered = true;
    }
}
