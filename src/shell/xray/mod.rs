//! The X-ray: the engine's own state, read live. It keeps only its own settings, and does not exist while closed.

mod in_scene;
pub mod sections;

pub use in_scene::draw_in_scene;

use super::director::Request;
use super::session::Session;
use crate::engine::colour::{FADED_INK, INK, JADE, SAND, VERMILION};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::pool::Handle;
use crate::engine::texts::Text;
use crate::engine::ui::{Area, Button, GAP, Look, Style, TOUCH};
use crate::engine::{Rect, vec2};
use sections::{Row, SECTIONS, Section};

const ROW: f32 = 19.0;
const HEADING: f32 = 25.0;
/// The course's `setFPS`.
const CAPS: [Option<u32>; 3] = [None, Some(30), Some(10)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum XrayCommand {
    Freeze,
    Step,
    Quarter,
    NextCap,
    /// Puts this section first.
    Show(usize),
}

#[derive(Default)]
pub struct Xray {
    frozen: bool,
    quarter: bool,
    cap: usize,
    first_section: usize,
}

impl Xray {
    pub fn adjust(&mut self, command: XrayCommand) {
        match command {
            XrayCommand::Freeze => self.frozen = !self.frozen,
            XrayCommand::Step => self.frozen = true,
            XrayCommand::Quarter => self.quarter = !self.quarter,
            XrayCommand::NextCap => self.cap = (self.cap + 1) % CAPS.len(),
            XrayCommand::Show(section) => self.first_section = section,
        }
    }

    /// Game seconds to a real second.
    pub fn rate(&self) -> f64 {
        match (self.frozen, self.quarter) {
            (true, _) => 0.0,
            (_, true) => 0.25,
            _ => 1.0,
        }
    }

    /// The least time between frames, in seconds.
    pub fn frame_gap(&self) -> Option<f64> {
        CAPS[self.cap].map(|rate| 1.0 / f64::from(rate))
    }

    /// Shows as many sections as fit. Returns the body whose row is pointed at.
    pub fn draw_panel(&self, session: &Session, area: Rect, frame: &mut Frame) -> Option<Handle> {
        frame.sheet(area);
        let mut rest = area.inset(GAP);
        self.time_buttons(rest.cut_top(TOUCH), frame);
        rest.cut_top(4.0);
        let tabs = rest.cut_top(TOUCH);
        for (index, section) in SECTIONS.iter().enumerate() {
            let tab = Button::new(section.name, section.tab, Request::Xray(XrayCommand::Show(index)));
            tab.switched(index == self.first_section)
                .look(Look::Flat)
                .show(frame, tabs.column(index, SECTIONS.len(), 4.0));
        }
        let mut lit = None;
        for section in SECTIONS.iter().cycle().skip(self.first_section).take(SECTIONS.len()) {
            let wanted = section.usual_rows as f32 * ROW + HEADING;
            let is_last = rest.h - wanted < HEADING + 4.0 * ROW;
            lit = lit.or(draw_section(
                section,
                session,
                rest.cut_top(if is_last { rest.h } else { wanted }),
                frame,
            ));
            if is_last {
                break;
            }
        }
        lit
    }

    fn time_buttons(&self, mut area: Rect, frame: &mut Frame) {
        let button = |name, label, command| Button::new(name, label, Request::Xray(command)).look(Look::Flat);
        let cap = CAPS[self.cap].map_or(Text::XrayNoCap.into(), |rate| Text::XrayCap.with([rate]));
        let buttons = [
            (
                button("freeze", Text::XrayFreeze.into(), XrayCommand::Freeze)
                    .icon(Art::IconPause)
                    .key('f')
                    .switched(self.frozen),
                TOUCH,
            ),
            (button("step", Text::XrayStep.into(), XrayCommand::Step).icon(Art::IconStep).key('.'), TOUCH),
            (
                button("quarter", Text::XrayQuarter.into(), XrayCommand::Quarter)
                    .icon(Art::IconSlow)
                    .switched(self.quarter),
                TOUCH,
            ),
            (button("cap", cap, XrayCommand::NextCap), area.w - 4.0 * (TOUCH + 4.0)),
            (
                Button::new("close-xray", Text::Close, Request::ToggleXray)
                    .icon(Art::IconClose)
                    .look(Look::Flat),
                TOUCH,
            ),
        ];
        for (button, width) in buttons {
            button.show(frame, area.cut_left(width));
            area.cut_left(4.0);
        }
    }
}

fn draw_section(section: &Section, session: &Session, mut area: Rect, frame: &mut Frame) -> Option<Handle> {
    let mut heading = area.cut_top(HEADING);
    heading.cut_top(3.0);
    frame.write(&frame.say(section.tab), heading.cut_left(80.0), Style::body(16.0).coloured(VERMILION));
    frame.write(section.course_name, heading, Style::body(13.0).coloured(FADED_INK).flush_right());
    let rows = (section.rows)(session, frame.moment.language, (area.h / ROW) as usize);
    let mut lit = None;
    for row in rows {
        let place = area.cut_top(ROW);
        if row.target.is_some() && frame.moment.pointer.is_some_and(|pointer| place.contains(pointer)) {
            frame.panel(place, 4.0, SAND);
            lit = row.target;
        }
        draw_row(&row, place, frame);
    }
    if section.shows_slots {
        in_scene::draw_slots(session.scene.machinery(), area, frame);
    }
    lit
}

fn draw_row(row: &Row, mut area: Rect, frame: &mut Frame) {
    area.cut_left(14.0 * row.indent as f32);
    if let Some(icon) = row.icon {
        frame.icon(icon, area.cut_left(18.0).center(), 12.0, JADE);
    }
    if let Some(share) = row.progress {
        let bar = Rect::around(area.cut_right(64.0).center(), vec2(56.0, 8.0));
        frame.panel(bar, 4.0, SAND.mix(INK, 0.12));
        frame.panel(Rect { w: bar.w * share, ..bar }, 4.0, JADE);
    }
    if !row.aside.is_empty() {
        let style = Style::body(12.0).coloured(FADED_INK).flush_right();
        frame.write(&row.aside, area.cut_right(style.width(&row.aside) + 4.0), style);
    }
    frame.write(&row.words, area, Style::body(13.0));
}
