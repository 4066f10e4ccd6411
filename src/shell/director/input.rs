//! Input, one event at a time and in order. A press is matched against the frame that was last drawn.

use super::{Director, Output, Overlay, Request};
use crate::engine::Vec2;
use crate::engine::trail::Station;
use crate::engine::ui::{Control, ControlId};

/// How far beside a disk a press still hits it, in layout pixels.
pub(super) const MOUSE_REACH: f32 = 3.0;
pub(super) const FINGER_REACH: f32 = 18.0;
/// A press that moves further than this is a drag.
const DRAG_AFTER: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// Enter or Space.
    Enter,
    Escape,
    Tab,
    BackTab,
    /// In lower case.
    Char(char),
}

/// Positions and sizes are in CSS pixels.
#[derive(Clone, Debug, serde::Deserialize)]
pub enum Input {
    Resize {
        size: [f32; 2],
        density: f32,
    },
    Down {
        at: [f32; 2],
        finger: bool,
    },
    Move([f32; 2]),
    Up([f32; 2]),
    /// The pointer has gone, or the keyboard's focus has.
    Leave,
    KeyDown(Key),
    KeyUp(Key),
    /// A mirrored control, by its id, has the focus or is pressed.
    Focus(Option<String>),
    Activate(String),
    Visible(bool),
    ReducedMotion(bool),
    /// The clipboard took what it was given.
    Copied,
    Pause,
    Resume,
    Restart,
    GetState,
    Verify {
        text: String,
        expect: String,
    },
}

/// What the player is doing with pointer and keys. Positions are in layout pixels.
#[derive(Default)]
pub(super) struct Hands {
    pub pointer: Option<Vec2>,
    /// A finger does not hover.
    pub is_finger: bool,
    /// One for each finger or button that is down.
    pub held: Vec<Press>,
    pub focused: Option<ControlId>,
    pub arrows: Vec<Key>,
    pub crosshair: Option<Vec2>,
}

pub(super) struct Press {
    from: Vec2,
    pub control: Option<ControlId>,
}

impl Director {
    /// Returns whether the input meant anything to the game. `now` is in real seconds.
    pub fn input(&mut self, input: Input, now: f64) -> bool {
        // A moving scene stays as it was drawn, so that what you see is what you hit.
        if !self.is_moving() {
            self.catch_up(now);
        }
        self.pacing.last_input = now;
        let is_a_question = matches!(input, Input::GetState | Input::Verify { .. });
        let (is_a_move, hovered) = (matches!(input, Input::Move(_)), self.hovered());
        let is_used = self.take(input, now);
        if is_used && !is_a_question {
            self.pacing.last_activity = Some(now);
            self.pacing.stale |= !is_a_move || hovered != self.hovered() || self.is_watching_pointer();
        }
        self.follow_up();
        is_used
    }

    fn take(&mut self, input: Input, now: f64) -> bool {
        let zoom = self.viewport.zoom();
        match input {
            Input::Resize { size, density } => {
                (self.viewport.size, self.viewport.density) = (size.into(), density)
            }
            Input::Down { at, finger } => self.pointer_down(Vec2::from(at) / zoom, finger),
            Input::Move(at) => self.pointer_move(Vec2::from(at) / zoom),
            Input::Up(at) => self.pointer_up(Vec2::from(at) / zoom),
            Input::Leave => {
                self.hands =
                    Hands { focused: self.hands.focused, crosshair: self.hands.crosshair, ..Hands::default() }
            }
            Input::KeyDown(key) => return self.key_down(key),
            Input::KeyUp(key) => self.hands.arrows.retain(|&held| held != key),
            Input::Focus(id) => {
                self.hands.focused = id.and_then(|id| self.mirrored(&id)).map(|control| control.id)
            }
            Input::Activate(id) => self.mirrored(&id).iter().for_each(|control| self.press(control)),
            Input::Visible(visible) => self.set_visible(visible),
            Input::ReducedMotion(calm) => self.viewport.calm = calm,
            Input::Copied => self.play.iter_mut().for_each(|play| play.has_copied = true),
            Input::Pause if self.play.is_some() => self.grant(Request::Push(Overlay::Pause)),
            Input::Resume if self.play.is_some() => self.grant(Request::Resume),
            Input::Restart if self.play.is_some() => self.grant(Request::Restart),
            Input::Pause | Input::Resume | Input::Restart => return false,
            Input::GetState => {
                // A new scene that is out of sight has had no frame to list its targets from.
                if self.frame.controls.is_empty() && self.pacing.last_frame.is_some() {
                    self.frame(now);
                    self.pacing.stale = true;
                }
                self.outputs.push(self.state_message());
            }
            Input::Verify { text, expect } => self.outputs.push(self.verified_message(&text, &expect)),
        }
        true
    }

    fn pointer_down(&mut self, at: Vec2, is_finger: bool) {
        let control = self.frame.control_at(at).map(|control| control.id);
        // A mouse has one press at a time, even if its release was never heard.
        let mut held = if is_finger { std::mem::take(&mut self.hands.held) } else { Vec::new() };
        held.push(Press { from: at, control });
        self.hands = Hands { pointer: Some(at), is_finger, held, ..Hands::default() };
        if control.is_none() {
            self.shoot(at, if is_finger { FINGER_REACH } else { MOUSE_REACH });
        }
    }

    fn pointer_move(&mut self, at: Vec2) {
        let before = self.hands.pointer.replace(at).unwrap_or(at);
        self.hands.is_finger &= !self.hands.held.is_empty();
        if let ([press], Some(play)) = (&mut self.hands.held[..], &mut self.play)
            && (press.control.is_none() || press.from.distance(at) > DRAG_AFTER)
            && play.session.scene.drag(press.from, at - before)
        {
            press.control = None;
        }
    }

    /// Controls act on release, so that a swipe which scrolls the page presses nothing.
    fn pointer_up(&mut self, at: Vec2) {
        let held = &mut self.hands.held;
        let distance = |&index: &usize| held[index].from.distance(at);
        let Some(nearest) = (0..held.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
            return;
        };
        let Press { from, control } = held.remove(nearest);
        // A figure may have hopped from under a pointer that has not moved.
        let is_meant = |control: &&Control| control.area.contains(at) || from.distance(at) <= DRAG_AFTER;
        if let Some(control) = control.and_then(|id| self.frame.control(id)).filter(is_meant).cloned() {
            self.press(&control);
        }
    }

    pub(super) fn shoot(&mut self, at: Vec2, reach: f32) {
        if self.is_aiming() && self.frame.stage.contains(at) && !self.frame.is_covered {
            self.note_input(|| format!("press ({}, {})", at.x as i32, at.y as i32));
            let order =
                self.play.as_mut().and_then(|play| play.session.scene.aim(&mut self.frame, at, reach));
            order.into_iter().for_each(|order| self.obey(order));
        }
    }

    /// Whether a press on the stage is a shot.
    pub fn is_aiming(&self) -> bool {
        self.status().aiming && !self.is_paused()
    }

    /// Whether the player is shooting for a score.
    pub(super) fn is_in_a_round(&self) -> bool {
        self.is_aiming() && !self.status().endless
    }

    pub fn hovered(&self) -> Option<ControlId> {
        let pointer = self.hands.pointer.filter(|_| !self.hands.is_finger)?;
        self.frame.control_at(pointer).map(|control| control.id)
    }

    fn is_watching_pointer(&self) -> bool {
        self.xray.is_some() || !self.hands.held.is_empty()
    }

    fn set_visible(&mut self, visible: bool) {
        // Someone who comes back in the middle of a round gets a moment to find the mouse.
        if !visible && self.is_in_a_round() {
            self.grant(Request::Push(Overlay::Pause));
        }
        self.pacing.hidden = !visible;
        self.outputs.extend((!visible).then_some(Output::Hush));
    }

    pub(super) fn note_input(&mut self, what: impl FnOnce() -> String) {
        if let Some(play) = &mut self.play {
            play.session.trail.note(Station::Input, what);
        }
    }
}
