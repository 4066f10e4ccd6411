//! The frame as real buttons and text, for a page to lay over its canvas.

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

/// What a platform shows besides the picture.
pub struct Mirror<'a> {
    pub frame: &'a Frame,
    /// Turns the frame's pixels into the page's.
    pub zoom: f32,
    pub focused: Option<ControlId>,
    pub cursor: Cursor,
    pub muted: bool,
    /// A finger shoots, and must not scroll the page.
    pub takes_touches: bool,
    pub is_at_rest: bool,
}

impl Mirror<'_> {
    /// Changes when the page must be told again.
    ///
    /// A button always follows its control, because the button decides whether a finger drags or scrolls.
    /// Text waits until the scene is at rest, so that screen readers do not read every running number.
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

/// The control whose mirrored button has this id.
pub fn find(id: &str, targets: &Targets) -> Option<ControlId> {
    targets.controls.iter().find(|control| id_of(control) == id).map(|control| control.id)
}

fn id_of(control: &Control) -> String {
    format!("{}-{}", control.id.name, control.id.index)
}
