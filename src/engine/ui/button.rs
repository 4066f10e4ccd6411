//! Buttons, with their hover, pressed and focus states.

use super::{Area, Control, ControlId, GAP, Role, Style};
use crate::engine::colour::{Colour, GOLD, INK, JADE, PAPER, SAND, VERMILION, WHITE};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::texts::Phrase;
use crate::engine::{Rect, vec2};
use std::any::Any;
use std::rc::Rc;

const RADIUS: f32 = 12.0;
const ICON: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Stands over the scene.
    Raised,
    /// Lies on a card or panel.
    Flat,
    /// The one to press next.
    Main,
}

pub struct Button {
    id: ControlId,
    label: Phrase,
    about: Option<Phrase>,
    command: Rc<dyn Any>,
    icon: Option<Art>,
    key: Option<char>,
    enabled: bool,
    on: Option<bool>,
    pub(super) look: Look,
}

impl Button {
    pub fn new(name: &'static str, label: impl Into<Phrase>, command: impl Any) -> Self {
        let (id, label, command) = (ControlId { name, index: 0 }, label.into(), Rc::new(command));
        Self {
            id,
            label,
            about: None,
            command,
            icon: None,
            key: None,
            enabled: true,
            on: None,
            look: Look::Raised,
        }
    }

    pub fn numbered(self, index: u32) -> Self {
        Self { id: ControlId { index, ..self.id }, ..self }
    }

    /// Says what it acts on, for those who cannot see what it stands beside.
    pub fn about(self, subject: Phrase) -> Self {
        Self { about: Some(subject), ..self }
    }

    pub fn icon(self, icon: Art) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn switched(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Draws it with its icon and its label, or only the icon where both do not fit.
    pub fn show(self, frame: &mut Frame, area: Rect) {
        let (icon, words) = (self.icon, frame.say(self.label));
        let style = Style::body(if self.look == Look::Main { 17.0 } else { 15.0 });
        let (face, colour) = self.show_blank(frame, area);
        let style = style.coloured(colour).centred();
        let Some(icon) = icon else { return frame.write(&words, face.inset(5.0), style) };
        let width = style.width(&words) + ICON + 6.0;
        if width * 0.85 > face.w - 2.0 * GAP {
            return frame.icon(icon, face.center(), ICON, colour);
        }
        let mut row = Rect::around(face.center(), vec2(width.min(face.w - 2.0 * GAP), face.h));
        frame.icon(icon, row.cut_left(ICON).center(), ICON - 2.0, colour);
        row.cut_left(5.0);
        frame.write(&words, row, style);
    }

    /// Draws only the face. Returns where to draw on it, and in what colour.
    pub fn show_blank(self, frame: &mut Frame, area: Rect) -> (Rect, Colour) {
        let this = Some(self.id).filter(|_| self.enabled);
        let is = |state: Option<ControlId>| this.is_some() && state == this;
        let (mut fill, mut ink) = match self.look {
            _ if self.on == Some(true) => (JADE, WHITE),
            Look::Main if self.enabled => (VERMILION, WHITE),
            Look::Flat => (SAND, INK),
            _ => (PAPER, INK),
        };
        if !self.enabled {
            ink = ink.faded(0.35);
        } else if is(frame.moment.hovered) {
            fill = if ink == WHITE { fill.mix(INK, 0.2) } else { fill.mix(GOLD, 0.45) };
        }
        if frame.moment.focused == Some(self.id) {
            frame.focus_ring(area, RADIUS);
        }
        let face = if is(frame.moment.pressed) { area.inset(1.5) } else { area };
        if self.look == Look::Flat || is(frame.moment.pressed) {
            frame.panel(face, RADIUS, fill);
        } else {
            frame.raised(face, RADIUS, fill);
        }
        if self.on == Some(true) {
            // A mark as well as a colour.
            frame.panel(Rect::new(face.center().x - 9.0, face.bottom() - 6.0, 18.0, 3.0), 1.5, GOLD);
        }
        let plain = if self.look == Look::Main { Role::MainButton } else { Role::Button };
        let Self { id, label, about, command, key, enabled, on, .. } = self;
        let subject = about.map_or(String::new(), |subject| format!(" ({})", frame.say(subject)));
        let (label, role) = (frame.say(label) + &subject, on.map_or(plain, Role::Switch));
        frame.controls.push(Control { id, role, area, label, key, enabled, command });
        (face, ink)
    }
}

impl Frame {
    /// Goes under what has the focus. Two tones, so that it shows on any ground.
    pub fn focus_ring(&mut self, area: Rect, radius: f32) {
        self.panel(area.inset(-5.0), radius + 5.0, INK);
        self.panel(area.inset(-2.5), radius + 2.5, GOLD);
    }
}
