//! The mouse and fingers. Positions are in layout pixels.

use super::Intent;
use crate::engine::Vec2;
use crate::engine::frame::{ControlId, Targets};
use crate::engine::scene::Gesture;

/// How far beside a disk a press still hits it.
const MOUSE_REACH: f32 = 3.0;
pub const FINGER_REACH: f32 = 18.0;
/// A press that moves further than this is a drag.
const DRAG_AFTER: f32 = 12.0;

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Vec2>,
    /// A finger does not hover.
    is_finger: bool,
    /// One for each finger or button that is down.
    held: Vec<Press>,
}

struct Press {
    from: Vec2,
    control: Option<ControlId>,
}

impl Pointer {
    /// A shot is fired at once. A control waits for the release.
    pub fn down(&mut self, at: Vec2, is_finger: bool, targets: &Targets) -> Option<Intent> {
        let control = targets.control_at(at).map(|control| control.id);
        // A mouse has one press at a time, even if its release was never heard.
        if !is_finger {
            self.held.clear();
        }
        self.held.push(Press { from: at, control });
        self.at = Some(at);
        self.is_finger = is_finger;
        let reach = if is_finger { FINGER_REACH } else { MOUSE_REACH };
        control.is_none().then_some(Intent::Gesture(Gesture::Shoot { at, reach }))
    }

    pub fn moved(&mut self, at: Vec2, targets: &Targets) -> Option<Intent> {
        let before = self.at.replace(at).unwrap_or(at);
        self.is_finger &= self.is_down();
        let [press] = &mut self.held[..] else { return None };
        let is_a_drag = press.control.is_none() || press.from.distance(at) > DRAG_AFTER;
        if !is_a_drag || !targets.drag_area?.contains(press.from) {
            return None;
        }
        press.control = None;
        Some(Intent::Gesture(Gesture::Drag(at - before)))
    }

    /// Controls act on release, so that a swipe which scrolls the page presses nothing.
    pub fn up(&mut self, at: Vec2, targets: &Targets) -> Option<Intent> {
        let distance = |index: &usize| self.held[*index].from.distance(at);
        let nearest = (0..self.held.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let press = self.held.remove(nearest);
        let control = targets.control(press.control?)?;
        // A figure may have hopped from under a pointer that has not moved.
        let is_meant = control.area.contains(at) || press.from.distance(at) <= DRAG_AFTER;
        is_meant.then_some(Intent::Press(control.id))
    }

    pub fn leave(&mut self) {
        *self = Self::default();
    }

    pub fn is_down(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn pressed(&self) -> Option<ControlId> {
        self.held.last()?.control
    }

    pub fn hovered(&self, targets: &Targets) -> Option<ControlId> {
        let at = self.at.filter(|_| !self.is_finger)?;
        Some(targets.control_at(at)?.id)
    }
}
