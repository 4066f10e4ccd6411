//! Works out what the player means by each move of the pointer and each key.

use super::held::HeldKeys;
use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::{Input, Intent, Key};
use crate::addons::report::InputMode;
use crate::addons::user_action::Gesture;
use crate::engine::Vec2;
use crate::graphics::frame::{Frame, Role, Targets};
use crate::shell::messages::mirror;

/// Presses that are less than this many seconds apart belong to one burst of rapid tapping.
const BURST_GAP: f64 = 1.3;

#[derive(Default)]
pub struct InputReader {
    pub pointer: Pointer,
    pub keyboard: Keyboard,
    pub held_keys: HeldKeys,
    /// The time when the burst ends, unless another press comes first.
    burst_end: Option<f64>,
    /// The key of the last main button that had one. A player may still press it after the button has gone.
    main_key: Option<char>,
}

impl InputReader {
    /// `zoom` is the number of input pixels in one pixel of the frame.
    pub fn read(
        &mut self,
        input: &Input,
        now: f64,
        mode: InputMode,
        frame: &Frame,
        zoom: f32,
    ) -> Option<Intent> {
        let targets = &frame.targets;
        match *input {
            Input::Down { at, finger } => {
                self.keyboard.hide_focus();
                // Only a shot acts at once. A control acts on `Input::Up`.
                let shot = self.pointer.down(Vec2::from(at) / zoom, finger, now, frame);
                return shot.filter(|_| mode == InputMode::Aiming);
            }
            Input::Move(at) => return self.pointer.moved(Vec2::from(at) / zoom, targets),
            Input::Up(at) => {
                let at = Vec2::from(at) / zoom;
                let is_on_the_field = self.pointer.is_down() && self.pointer.pressed().is_none();
                let was_shooting = mode == InputMode::Aiming && is_on_the_field;
                let let_go = was_shooting.then_some(Intent::Gesture(Gesture::LetGo { at }));
                return self.pointer.up(at, now, targets).or(let_go);
            }
            Input::Wheel(notches) => return self.pointer.wheel(notches, targets),
            Input::KeyDown(key) => return self.keyboard.down(key, mode, frame),
            Input::KeyHeld(key) => return self.keyboard.held(key, targets),
            Input::Activate(ref id) => return mirror::find(id, targets).map(Intent::Press),
            Input::KeyUp(Key::Enter) if mode == InputMode::Aiming => return self.keyboard.let_go(),
            Input::KeyUp(key) => self.keyboard.up(key),
            Input::Focus(ref id) => {
                self.keyboard.focused = id.as_ref().and_then(|id| mirror::find(id, targets))
            }
            Input::Leave => {
                self.pointer.leave();
                self.keyboard.leave();
            }
            _ => {}
        }
        None
    }

    /// A press during play starts a burst. After that, every press makes the burst last longer.
    pub fn follow_burst(&mut self, input: &Input, now: f64, is_in_play: bool, targets: &Targets) {
        let main_button = targets.controls.iter().find(|control| control.role == Role::MainButton);
        self.main_key = main_button.and_then(|button| button.key).or(self.main_key);
        let is_a_press = match *input {
            Input::Down { .. } | Input::KeyDown(Key::Enter) => true,
            Input::KeyDown(Key::Char(key)) => self.main_key == Some(key),
            _ => false,
        };
        if is_a_press && (is_in_play || self.is_mashing(now)) {
            self.burst_end = Some(now + BURST_GAP);
        }
    }

    pub fn is_mashing(&self, now: f64) -> bool {
        self.burst_end.is_some_and(|end| now < end)
    }
}
