//! The mouse and fingers. Positions are in layout pixels.

use super::Intent;
use crate::addons::user_action::Gesture;
use crate::engine::Vec2;
use crate::graphics::frame::{Control, ControlId, Frame, Targets};

/// A press may miss a disk by this many pixels and still hit it.
const MOUSE_REACH: f32 = 3.0;
pub const FINGER_REACH: f32 = 18.0;
/// A press that moves further than this is a drag.
const DRAG_AFTER: f32 = 12.0;
const ZOOM_PER_NOTCH: f32 = 0.15;
const DOUBLE_CLICK_SECONDS: f64 = 0.45;

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Vec2>,
    /// A finger does not hover.
    is_finger: bool,
    /// One for each finger or button that is down.
    held: Vec<Press>,
    /// The last click on a control, and the time when it was released.
    last_click: Option<(Press, f64)>,
}

#[derive(Clone, Copy)]
struct Press {
    from: Vec2,
    at: Vec2,
    control: Option<ControlId>,
}

impl Pointer {
    /// A shot is fired at once. A control waits for the release.
    pub fn down(&mut self, at: Vec2, is_finger: bool, now: f64, frame: &Frame) -> Option<Intent> {
        let control = frame.targets.control_at(at);
        // A mouse can have only one press. Forget an earlier press whose release was never reported.
        if !is_finger {
            self.held.clear();
        }
        self.at = Some(at);
        self.is_finger = is_finger;
        if self.is_stray_second_click(at, now, control) {
            return None;
        }
        self.held.push(Press { from: at, at, control: control.map(|control| control.id) });
        let is_on_the_field =
            frame.stage.contains(at) && !frame.targets.is_covered && !frame.targets.is_on_a_panel(at);
        let reach = if is_finger { FINGER_REACH } else { MOUSE_REACH };
        (control.is_none() && is_on_the_field).then_some(Intent::Gesture(Gesture::Shoot { at, reach }))
    }

    /// Whether to ignore the second click of a double click. It must not press a control that has just
    /// appeared, or send a figure back. A button that is still there gets both clicks, so that "+" can be
    /// pressed quickly.
    fn is_stray_second_click(&self, at: Vec2, now: f64, control: Option<&Control>) -> bool {
        let Some((first, then)) = self.last_click else { return false };
        let is_same_button =
            control.is_some_and(|control| !control.is_actor() && first.control == Some(control.id));
        now - then < DOUBLE_CLICK_SECONDS && first.from.distance(at) <= DRAG_AFTER && !is_same_button
    }

    pub fn moved(&mut self, at: Vec2, targets: &Targets) -> Option<Intent> {
        self.at = Some(at);
        self.is_finger &= self.is_down();
        let index = self.nearest_press(at)?;
        let before = std::mem::replace(&mut self.held[index].at, at);
        let press = self.held[index];
        let is_a_drag = press.control.is_none() || press.from.distance(at) > DRAG_AFTER;
        if !is_a_drag || !targets.drag_area.is_some_and(|area| area.contains(press.from)) {
            return slide(press, at, targets);
        }
        self.held.iter_mut().for_each(|press| press.control = None);
        let gesture = match self.held[..] {
            [first, second] => {
                let other = if index == 0 { second.at } else { first.at };
                Gesture::Zoom(at.distance(other).max(1.0) / before.distance(other).max(1.0))
            }
            _ => Gesture::Drag(at - before),
        };
        Some(Intent::Gesture(gesture))
    }

    pub fn wheel(&self, notches: f32, targets: &Targets) -> Option<Intent> {
        let factor = 1.0 + ZOOM_PER_NOTCH * notches.clamp(-1.0, 1.0);
        targets.drag_area?.contains(self.at?).then_some(Intent::Gesture(Gesture::Zoom(factor)))
    }

    /// Input events do not say which finger moved, so a move or a release belongs to the nearest press.
    fn nearest_press(&self, at: Vec2) -> Option<usize> {
        let distance = |index: &usize| self.held[*index].at.distance(at);
        (0..self.held.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Controls act on release, so that a swipe which scrolls the page presses nothing.
    pub fn up(&mut self, at: Vec2, now: f64, targets: &Targets) -> Option<Intent> {
        let press = self.held.remove(self.nearest_press(at)?);
        let Some(id) = press.control else { return slide(press, at, targets) };
        let control = targets.control(id)?;
        // A figure may have moved away from a pointer that stayed still. That is still a click.
        let is_a_click = control.area.contains(at) || press.from.distance(at) <= DRAG_AFTER;
        let is_a_drop = control.drop_area.is_some_and(|area| area.contains(at));
        self.last_click = is_a_click.then_some((press, now));
        (is_a_click || is_a_drop).then_some(Intent::Press(control.id))
    }

    pub fn leave(&mut self) {
        self.at = None;
        self.held.clear();
    }

    pub fn is_down(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn pressed(&self) -> Option<ControlId> {
        self.held.last()?.control
    }

    /// The control under each finger or mouse button that is down.
    pub fn held_controls(&self) -> impl Iterator<Item = ControlId> {
        self.held.iter().filter_map(|press| press.control)
    }

    /// The control that is being dragged, and the pointer's position.
    pub fn dragged(&self) -> Option<(ControlId, Vec2)> {
        let [press] = self.held[..] else { return None };
        Some((press.control?, self.at.filter(|&at| press.from.distance(at) > DRAG_AFTER)?))
    }

    pub fn hovered(&self, targets: &Targets) -> Option<ControlId> {
        let at = self.at.filter(|_| !self.is_finger)?;
        Some(targets.control_at(at)?.id)
    }
}

/// Returns `None` unless the press began on the slider.
fn slide(press: Press, at: Vec2, targets: &Targets) -> Option<Intent> {
    let slider = targets.slider.filter(|slider| slider.contains(press.from))?;
    // The knob is half as wide as the slider is high, and stays inside it.
    let share = (at.x - slider.x - slider.h / 4.0) / (slider.w - slider.h / 2.0);
    Some(Intent::Gesture(Gesture::Slide(share.clamp(0.0, 1.0))))
}
