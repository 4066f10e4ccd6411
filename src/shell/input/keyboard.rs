//! Playing with the keyboard: shortcuts, moving the focus, and moving the crosshair.

use super::pointer::FINGER_REACH;
use super::{Intent, Key};
use crate::addons::report::InputMode;
use crate::addons::user_action::Gesture;
use crate::engine::{Rect, Vec2};
use crate::graphics::art;
use crate::graphics::colour::{INK, PAPER};
use crate::graphics::frame::{BACK_KEY, Control, ControlId, Frame, NEXT_KEY, Role, Targets};
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand};
use crate::xray::XrayCommand;

/// Each second, the crosshair moves this fraction of the stage's longer side.
const CROSSHAIR_SPEED: f32 = 0.7;
const PAN_PER_KEY: f32 = 90.0;

#[derive(Default)]
pub struct Keyboard {
    pub focused: Option<ControlId>,
    /// Where the focused control was last drawn.
    focused_area: Option<Rect>,
    /// The control that had the focus when a card came over it.
    covered_focus: Option<ControlId>,
    /// The directions of the arrows that are held.
    arrows: Vec<Vec2>,
    /// `None` until the player aims or shoots with a key.
    crosshair: Option<Vec2>,
}

impl Keyboard {
    /// Returns `None` if the key does nothing now.
    pub fn down(&mut self, key: Key, mode: InputMode, frame: &Frame) -> Option<Intent> {
        let targets = &frame.targets;
        let has_steppers = targets.enabled().any(|control| control.key == Some(NEXT_KEY));
        match key {
            Key::Left | Key::Up if has_steppers => return shortcut(BACK_KEY, targets),
            Key::Right | Key::Down if has_steppers => return shortcut(NEXT_KEY, targets),
            Key::Char(letter @ ('w' | 'a' | 's' | 'd')) if pans_by_keys(targets) => return Some(pan(letter)),
            Key::Tab | Key::BackTab => self.focus_in_turn(key == Key::Tab, targets),
            Key::Left | Key::Right | Key::Up | Key::Down if mode == InputMode::Choosing => {
                self.focus_toward(direction(key), targets);
            }
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.focused = None;
                self.arrows.push(direction(key));
                self.crosshair.get_or_insert(frame.stage.center());
            }
            Key::Enter => return self.enter(mode, frame),
            Key::Escape => {
                return close_card(targets).or(Some(Intent::Shell(DirectorCommand::Escape.into())));
            }
            // A presenter's clicker has only these two keys, so they also close a card that is in the way.
            Key::Char(key @ (BACK_KEY | NEXT_KEY)) => return shortcut(key, targets).or(close_card(targets)),
            Key::Char(character) => return shortcut(character, targets),
        }
        Some(Intent::Point)
    }

    /// Only a few controls repeat while a key is held. So a held key cannot shoot, or press a button that appears later.
    pub fn held(&self, key: Key, targets: &Targets) -> Option<Intent> {
        let is_meant = |control: &Control| match key {
            Key::Char(character) => control.key == Some(character),
            Key::Enter => self.focused == Some(control.id),
            _ => false,
        };
        press_first(targets, |control| control.repeats && is_meant(control))
    }

    pub fn up(&mut self, key: Key) {
        self.arrows.retain(|&held| held != direction(key));
    }

    /// The key that shoots has been released.
    pub fn let_go(&self) -> Option<Intent> {
        Some(Intent::Gesture(Gesture::LetGo { at: self.crosshair? }))
    }

    /// The game has lost the focus, so it will not be told when the keys are released.
    pub fn leave(&mut self) {
        self.arrows.clear();
    }

    pub fn heading(&self) -> Vec2 {
        self.arrows.iter().sum::<Vec2>().normalize_or_zero()
    }

    /// Hides the focus and the crosshair, because the player has used the pointer or the scene has changed.
    pub fn hide_focus(&mut self) {
        self.focused = None;
        self.covered_focus = None;
        self.crosshair = None;
    }

    fn enter(&mut self, mode: InputMode, frame: &Frame) -> Option<Intent> {
        match self.focused {
            Some(id) => press_first(&frame.targets, |control| control.id == id),
            None if mode == InputMode::Aiming => {
                let at = *self.crosshair.get_or_insert(frame.stage.center());
                Some(Intent::Gesture(Gesture::Shoot { at, reach: FINGER_REACH }))
            }
            // The scene reads this key itself. It counts as used, so that Space does not scroll the page.
            None if mode == InputMode::Steering => Some(Intent::Point),
            None => press_first(&frame.targets, |control| control.role == Role::MainButton),
        }
    }

    fn focus_in_turn(&mut self, forward: bool, targets: &Targets) {
        let mut ids: Vec<ControlId> = targets.enabled().map(|control| control.id).collect();
        if !forward {
            ids.reverse();
        }
        let after = ids.iter().position(|&id| Some(id) == self.focused).map_or(0, |index| index + 1);
        self.focused = ids.get(after).or(ids.first()).copied();
    }

    /// Moves the focus to the nearest control in this direction. Distance to the side counts double.
    fn focus_toward(&mut self, direction: Vec2, targets: &Targets) {
        let Some(from) = self.focused.and_then(|id| targets.control(id)) else {
            return self.focus_in_turn(true, targets);
        };
        let offset = |control: &Control| control.area.center() - from.area.center();
        let cost = |control: &Control| {
            offset(control).dot(direction) + 2.0 * offset(control).perp_dot(direction).abs()
        };
        let ahead = targets.enabled().filter(|control| offset(control).dot(direction) > 1.0);
        self.focused = Some(ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(from).id);
    }

    /// Call this after everything else is drawn. It moves the focus if its control is gone, and draws the crosshair.
    pub fn finish_frame(&mut self, mode: InputMode, frame: &mut Frame) {
        let targets = &frame.targets;
        if let Some(gone) = self.focused.filter(|&id| targets.offered().all(|control| control.id != id)) {
            self.move_focus_on(gone, mode, targets);
            frame.animating = true;
        }
        if !targets.is_covered {
            self.covered_focus = None;
        }
        self.focused_area = self.focused.and_then(|id| targets.control(id)).map(|control| control.area);
        if let (Some(at), InputMode::Aiming) = (self.crosshair, mode) {
            frame.canvas.icon(art::ICON_CROSSHAIR, at + 1.5, 46.0, INK);
            frame.canvas.icon(art::ICON_CROSSHAIR, at, 46.0, PAPER);
        }
    }

    /// The focused control is gone. The focus moves to the first of these that exists: the control that had it
    /// before a card opened, the control in the same place, the main button, the first control.
    fn move_focus_on(&mut self, gone: ControlId, mode: InputMode, targets: &Targets) {
        if targets.is_covered {
            self.covered_focus.get_or_insert(gone);
        }
        let find = |is_wanted: &dyn Fn(&Control) -> bool| {
            targets.offered().find(|control| is_wanted(control)).map(|control| control.id)
        };
        let before_the_card = find(&|control| Some(control.id) == self.covered_focus);
        let in_its_place = find(&|control| Some(control.area) == self.focused_area);
        let main = find(&|control| control.role == Role::MainButton);
        // During a round nothing may have the focus, because Enter must shoot.
        self.focused = before_the_card
            .or(in_its_place)
            .or(main)
            .or(find(&|_| true))
            .filter(|_| mode == InputMode::Choosing);
    }

    /// Moves the crosshair while an arrow key is held.
    pub fn update(&mut self, seconds: f32, frame: &mut Frame) {
        let (stage, heading) = (frame.stage, self.heading());
        let Some(at) = self.crosshair.as_mut().filter(|_| !frame.info.paused) else { return };
        let moved = *at + heading * CROSSHAIR_SPEED * stage.size().max_element() * seconds;
        *at = moved.min(stage.point() + stage.size() - 1.0).max(stage.point());
        frame.animating |= heading != Vec2::ZERO;
    }
}

fn direction(key: Key) -> Vec2 {
    match key {
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        Key::Up => Vec2::NEG_Y,
        Key::Down => Vec2::Y,
        _ => Vec2::ZERO,
    }
}

/// Whether W, A, S and D move a picture. They do if there is one, and no control uses those keys.
fn pans_by_keys(targets: &Targets) -> bool {
    let uses_those_keys = |control: &Control| matches!(control.key, Some('w' | 'a' | 's' | 'd'));
    targets.drag_area.is_some() && !targets.controls.iter().any(uses_those_keys)
}

fn pan(letter: char) -> Intent {
    let arrow = match letter {
        'w' => Key::Up,
        'a' => Key::Left,
        's' => Key::Down,
        _ => Key::Right,
    };
    Intent::Gesture(Gesture::Drag(-PAN_PER_KEY * direction(arrow)))
}

fn shortcut(character: char, targets: &Targets) -> Option<Intent> {
    let command = match character {
        'p' => DirectorCommand::Escape.into(),
        // While a card is open, R restarts only if that card has a Restart button.
        'r' if !targets.is_covered => DirectorCommand::Restart.into(),
        'r' => return press_first(targets, |control| control.id.name == "restart"),
        'm' => ShellCommand::ToggleSound,
        'l' => ShellCommand::SwitchLanguage,
        'x' => ShellCommand::Xray(XrayCommand::Toggle),
        'k' | '?' => DirectorCommand::Push(Overlay::Keys(0)).into(),
        '+' => return shortcut('=', targets),
        _ => return press_first(targets, |control| control.key == Some(character)),
    };
    Some(Intent::Shell(command))
}

/// Presses the Close button of a card or panel that covers the stage.
fn close_card(targets: &Targets) -> Option<Intent> {
    press_first(targets, |control| targets.is_covered && matches!(control.id.name, "close" | "close-graph"))
}

fn press_first(targets: &Targets, is_wanted: impl Fn(&Control) -> bool) -> Option<Intent> {
    targets.enabled().find(|control| is_wanted(control)).map(|control| Intent::Press(control.id))
}
