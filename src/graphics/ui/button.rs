//! Buttons, with their hover, pressed and focus states.

use super::Ui;
use crate::engine::{Rect, vec2};
use crate::graphics::colour::{Colour, GOLD, INK, JADE, PAPER, SAND, VERMILION, WHITE};
use crate::graphics::frame::{Control, ControlId, Frame, Role};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP};
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;

const RADIUS: f32 = 12.0;
const ICON: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// A button with a shadow, for use over the scene.
    Raised,
    /// A button without a shadow, for use on a card or a panel.
    Flat,
    /// A highlighted button, which the player will most likely press next.
    Main,
}

/// A button that gives a command of type `C`.
pub struct Button<C> {
    face: Face,
    command: C,
}

/// Everything about a button except its command. [`Button::map`] changes the command and keeps this part.
struct Face {
    id: ControlId,
    label: Phrase,
    about: Option<Phrase>,
    subtitle: Option<Phrase>,
    icon: Option<Picture>,
    keeps_word: bool,
    is_stacked: bool,
    key: Option<char>,
    repeats: bool,
    enabled: bool,
    is_held: bool,
    on: Option<bool>,
    look: Look,
}

impl<C> Button<C> {
    pub fn new(name: &'static str, label: impl Into<Phrase>, command: C) -> Self {
        let face = Face {
            id: ControlId { name, index: 0 },
            label: label.into(),
            about: None,
            subtitle: None,
            icon: None,
            keeps_word: false,
            is_stacked: false,
            key: None,
            repeats: false,
            enabled: true,
            is_held: false,
            on: None,
            look: Look::Raised,
        };
        Self { face, command }
    }

    pub fn numbered(mut self, index: u32) -> Self {
        self.face.id.index = index;
        self
    }

    /// Adds the thing that the button acts on to its label for screen readers.
    pub fn about(mut self, subject: Phrase) -> Self {
        self.face.about = Some(subject);
        self
    }

    /// Adds a second, smaller line under the label.
    pub fn subtitle(mut self, subtitle: Phrase) -> Self {
        self.face.subtitle = Some(subtitle);
        self
    }

    pub fn icon(mut self, icon: Picture) -> Self {
        self.face.icon = Some(icon);
        self
    }

    /// Always shows the label, for an icon whose meaning is not obvious. If the label does not fit beside the
    /// icon, it goes under the icon.
    pub fn worded(mut self) -> Self {
        self.face.keeps_word = true;
        self
    }

    /// Always puts the label under the icon, so that all buttons in a row look the same.
    pub fn stacked(mut self) -> Self {
        self.face.is_stacked = true;
        self.worded()
    }

    pub fn key(mut self, key: char) -> Self {
        self.face.key = Some(key);
        self
    }

    /// Makes the button repeat while its key is held down.
    pub fn repeating(mut self) -> Self {
        self.face.repeats = true;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.face.enabled = enabled;
        self
    }

    pub fn switched(mut self, on: bool) -> Self {
        self.face.on = Some(on);
        self
    }

    /// Draws the button as pressed. Without this, only the button under the newest finger looks pressed.
    pub fn held(mut self, is_held: bool) -> Self {
        self.face.is_held = is_held;
        self
    }

    pub fn look(mut self, look: Look) -> Self {
        self.face.look = look;
        self
    }

    /// Gives the button the look for a card: flat, unless it is the main button.
    pub fn flattened(self) -> Self {
        if self.face.look == Look::Main { self } else { self.look(Look::Flat) }
    }

    /// Converts the button's command to another type.
    pub fn map<Outer>(self, wrap: impl FnOnce(C) -> Outer) -> Button<Outer> {
        Button { face: self.face, command: wrap(self.command) }
    }

    /// Draws the button with its icon and its label. If both do not fit, only the icon is drawn.
    pub fn show(self, ui: &mut Ui<C>, area: Rect) {
        let (top, ink) = self.face.draw_blank(ui.frame, area);
        self.face.draw_label(ui.frame, top, ink);
        ui.add(self.face.control(ui.frame, area), self.command);
    }

    /// Draws the button without an icon or a label. Returns the area and the colour for drawing your own
    /// content.
    pub fn show_blank(self, ui: &mut Ui<C>, area: Rect) -> (Rect, Colour) {
        ui.add(self.face.control(ui.frame, area), self.command);
        self.face.draw_blank(ui.frame, area)
    }
}

impl Face {
    fn control(&self, frame: &Frame, area: Rect) -> Control {
        let role = match (self.on, self.look) {
            (Some(on), _) => Role::Switch(on),
            (None, Look::Main) => Role::MainButton,
            (None, _) => Role::Button,
        };
        let mut label = frame.say(self.label);
        for subject in [self.subtitle, self.about].into_iter().flatten() {
            label += &format!(" ({})", frame.say(subject));
        }
        Control {
            key: self.key,
            repeats: self.repeats,
            enabled: self.enabled,
            ..Control::new(self.id, role, area, label)
        }
    }

    fn draw_blank(&self, frame: &mut Frame, area: Rect) -> (Rect, Colour) {
        let (mut fill, mut ink) = match self.look {
            _ if self.on == Some(true) => (JADE, WHITE),
            Look::Main if self.enabled => (VERMILION, WHITE),
            Look::Flat => (SAND, INK),
            _ => (PAPER, INK),
        };
        if !self.enabled {
            ink = ink.faded(0.35);
        } else if frame.info.hovered == Some(self.id) {
            fill = if ink == WHITE { fill.mix(INK, 0.2) } else { fill.mix(GOLD, 0.45) };
        }
        if frame.info.focused == Some(self.id) {
            frame.canvas.focus_ring(area, RADIUS);
        }
        let is_pressed = self.enabled && (self.is_held || frame.info.pressed == Some(self.id));
        let top = if is_pressed { area.inset(1.5) } else { area };
        if self.look == Look::Flat || is_pressed {
            frame.canvas.panel(top, RADIUS, fill);
        } else {
            frame.canvas.raised(top, RADIUS, fill);
        }
        if self.on == Some(true) {
            // Also mark the "on" state with a line, for players who cannot see the difference in colour.
            frame.canvas.panel(Rect::new(top.center().x - 9.0, top.bottom() - 6.0, 18.0, 3.0), 1.5, GOLD);
        }
        (top, ink)
    }

    fn draw_label(&self, frame: &mut Frame, mut area: Rect, ink: Colour) {
        if let Some(subtitle) = self.subtitle {
            // This leaves room for the line that marks a switch as on.
            area.cut_bottom(7.0);
            let style = Style::body(11.0).coloured(ink).centred();
            frame.canvas.write(&frame.say(subtitle), area.cut_bottom(14.0), style);
            area.cut_top(1.0);
        }
        let words = frame.say(self.label);
        let style = Style::body(if self.look == Look::Main { 17.0 } else { 15.0 }).coloured(ink).centred();
        let Some(icon) = self.icon else { return frame.canvas.write(&words, area.inset(5.0), style) };
        let width = style.width(&words) + ICON + 6.0;
        let room = area.w - 2.0 * GAP;
        if self.is_stacked || width * 0.85 > room {
            return self.draw_stacked(frame, icon, area, ink);
        }
        let mut row = Rect::around(area.center(), vec2(width.min(room), area.h));
        frame.canvas.icon(icon, row.cut_left(ICON).center(), ICON - 2.0, ink);
        row.cut_left(5.0);
        frame.canvas.write(&words, row, style);
    }

    /// Draws the icon above a small label, or the icon alone.
    fn draw_stacked(&self, frame: &mut Frame, icon: Picture, area: Rect, ink: Colour) {
        if !self.keeps_word {
            return frame.canvas.icon(icon, area.center(), ICON, ink);
        }
        let mut column = Rect::around(area.center() - vec2(0.0, 2.0), vec2(area.w - 4.0, 34.0));
        frame.canvas.icon(icon, column.cut_top(20.0).center(), 17.0, ink);
        frame.canvas.write(&frame.say(self.label), column, Style::body(11.0).coloured(ink).centred());
    }
}
