//! Describes the frame's controls and text for the web page. The page puts matching HTML elements over the
//! canvas, so that screen readers can use the game. We call this copy the mirror.

use crate::engine::Rect;
use crate::graphics::frame::{Control, ControlId, Frame, Role, Targets};
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};

/// What the pointer should look like.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Cursor {
    Arrow,
    Hand,
    Crosshair,
}

/// What the platform needs to know about a frame, apart from the picture.
pub struct Mirror<'a> {
    pub frame: &'a Frame,
    /// The number of the page's CSS pixels per pixel of the frame.
    pub zoom: f32,
    pub focused: Option<ControlId>,
    pub cursor: Cursor,
    pub muted: bool,
    /// A touch fires a shot, so it must not scroll the page.
    pub takes_touches: bool,
    pub is_at_rest: bool,
}

impl Mirror<'_> {
    /// A hash that changes when the page needs a new copy of the mirror.
    ///
    /// The buttons are always included, because a button's position decides whether a finger drags or
    /// scrolls. The text is included only when nothing moves, so that screen readers do not read every
    /// changing number.
    pub fn fingerprint(&self) -> u64 {
        let targets = &self.frame.targets;
        let mut hasher = DefaultHasher::new();
        (self.focused, self.cursor, self.muted, self.takes_touches).hash(&mut hasher);
        for area in [targets.drag_area, targets.slider] {
            area.map(|area| self.area(area)).hash(&mut hasher);
        }
        for control in targets.offered() {
            (control.id, control.role, &control.label, control.enabled).hash(&mut hasher);
            (self.area(control.area), control.drop_area.is_some()).hash(&mut hasher);
        }
        if self.is_at_rest {
            self.lines().for_each(|line| line.hash(&mut hasher));
        }
        hasher.finish()
    }

    pub fn to_json(&self) -> Value {
        let targets = &self.frame.targets;
        let pans =
            |control: &Control| targets.drag_area.is_some_and(|area| area.contains(control.area.center()));
        let describe = |control: &Control| {
            let on = if let Role::Switch(on) = control.role { Some(on) } else { None };
            json!({ "id": id_of(control), "label": control.label, "enabled": control.enabled, "on": on, "drags": control.drop_area.is_some(), "pans": pans(control), "area": self.area(control.area) })
        };
        let is_no_label = |line: &&str| targets.offered().all(|control| control.label != *line);
        json!({
            "language": self.frame.info.language,
            "controls": targets.offered().map(describe).collect::<Value>(),
            "text": self.lines().filter(is_no_label).collect::<Vec<_>>().join(" "),
            "focused": self.focused.and_then(|id| targets.control(id)).map(id_of),
            "graph": targets.drag_area.map(|area| self.area(area)),
            "slider": targets.slider.map(|area| self.area(area)),
            "muted": self.muted,
            "aiming": self.takes_touches,
            "hovering": self.cursor == Cursor::Hand,
        })
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.frame.canvas.captions.iter().map(|caption| caption.words.as_str())
    }

    fn area(&self, area: Rect) -> [i32; 4] {
        [area.x, area.y, area.w, area.h].map(|value| (value * self.zoom) as i32)
    }
}

/// Finds the control whose HTML button has this ID.
pub fn find(id: &str, targets: &Targets) -> Option<ControlId> {
    targets.controls.iter().find(|control| id_of(control) == id).map(|control| control.id)
}

fn id_of(control: &Control) -> String {
    format!("{}-{}", control.id.name, control.id.index)
}
