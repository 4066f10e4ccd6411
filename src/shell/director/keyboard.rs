//! Playing by keys alone: shortcuts, moving the focus, and steering the crosshair.

use super::input::FINGER_REACH;
use super::{Director, Key, Overlay, Request};
use crate::engine::ui::{Control, Role};
use crate::engine::{Rect, Vec2};

/// In widths or heights of the stage, whichever is more, each second.
const CROSSHAIR_SPEED: f32 = 0.7;

impl Key {
    fn direction(self) -> Vec2 {
        match self {
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            _ => Vec2::ZERO,
        }
    }
}

impl Director {
    /// Returns whether the key means anything just now.
    pub(super) fn key_down(&mut self, key: Key) -> bool {
        let is_free_to_shoot = self.is_aiming() && self.hands.focused.is_none();
        let request = match key {
            Key::Tab | Key::BackTab => return self.focus_in_turn(key == Key::Tab),
            Key::Left | Key::Right | Key::Up | Key::Down if self.is_aiming() => {
                self.hands.focused = None;
                self.hands.arrows.push(key);
                self.crosshair();
                return true;
            }
            Key::Left | Key::Right | Key::Up | Key::Down => return self.focus_toward(key.direction()),
            Key::Enter if is_free_to_shoot => {
                let at = self.crosshair();
                self.shoot(at, FINGER_REACH);
                return true;
            }
            Key::Enter => {
                let focused = self.hands.focused;
                return self.press_first(|control| {
                    focused.map_or(control.role == Role::MainButton, |id| id == control.id)
                });
            }
            Key::Escape | Key::Char('p') if !self.overlays.is_empty() => Request::Pop,
            Key::Escape | Key::Char('p') if self.play.is_some() => Request::Push(Overlay::Pause),
            Key::Char('r') if self.play.is_some() => Request::Restart,
            Key::Char('m') => Request::ToggleSound,
            Key::Char('l') => Request::SwitchLanguage,
            Key::Char('x') => Request::ToggleXray,
            Key::Char('k' | '?') => Request::Push(Overlay::Keys),
            Key::Char('+') => return self.key_down(Key::Char('=')),
            Key::Char(character) => return self.press_first(|control| control.key == Some(character)),
            Key::Escape => return false,
        };
        self.grant(request);
        true
    }

    fn press_first(&mut self, is_wanted: impl Fn(&Control) -> bool) -> bool {
        let control =
            self.frame.controls.iter().find(|control| control.enabled && is_wanted(control)).cloned();
        control.inspect(|control| self.press(control)).is_some()
    }

    fn focus_in_turn(&mut self, forward: bool) -> bool {
        let mut ids: Vec<_> =
            self.frame.controls.iter().filter(|control| control.enabled).map(|control| control.id).collect();
        if !forward {
            ids.reverse();
        }
        let after = ids.iter().position(|&id| Some(id) == self.hands.focused).map_or(0, |index| index + 1);
        self.hands.focused = ids.get(after).or(ids.first()).copied();
        true
    }

    /// Moves to the nearest control that way, counting distance to the side double.
    fn focus_toward(&mut self, direction: Vec2) -> bool {
        let Some(from) = self.hands.focused.and_then(|id| self.frame.control(id)) else {
            return self.focus_in_turn(true);
        };
        let offset = |control: &Control| control.area.center() - from.area.center();
        let cost = |control: &Control| {
            offset(control).dot(direction) + 2.0 * offset(control).perp_dot(direction).abs()
        };
        let ahead = self
            .frame
            .controls
            .iter()
            .filter(|control| control.enabled && offset(control).dot(direction) > 1.0);
        self.hands.focused = Some(ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(from).id);
        true
    }

    /// When the control with the focus has gone, one that has taken its place gets it, or else the main button.
    pub(super) fn keep_focus(&mut self, was_at: Option<Rect>) {
        let offered = || self.frame.controls.iter().filter(|control| control.is_offered());
        if self.hands.focused.is_some_and(|id| offered().all(|control| control.id != id)) {
            let successor = offered().find(|control| Some(control.area) == was_at);
            let main = offered().find(|control| control.role == Role::MainButton);
            self.hands.focused = successor.or(main).map(|control| control.id);
            self.pacing.stale = true;
        }
    }

    /// Where the crosshair is; it first appears in the middle.
    fn crosshair(&mut self) -> Vec2 {
        *self.hands.crosshair.get_or_insert(self.frame.stage.center())
    }

    pub(super) fn steer_crosshair(&mut self, seconds: f32) {
        let (stage, arrows) = (self.frame.stage, &self.hands.arrows);
        let heading = arrows.iter().map(|key| key.direction()).sum::<Vec2>().normalize_or_zero();
        if let Some(at) = &mut self.hands.crosshair {
            let moved = *at + heading * CROSSHAIR_SPEED * stage.size().max_element() * seconds;
            *at = moved.min(stage.point() + stage.size() - 1.0).max(stage.point());
            self.frame.animating |= heading != Vec2::ZERO;
        }
    }
}
