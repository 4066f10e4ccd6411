//! The X-ray's panel, and its own settings.

use super::in_scene;
use super::sections::{Row, SECTIONS, Section};
use crate::engine::colour::{FADED_INK, INK, JADE, SAND, VERMILION};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::pool::Handle;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::ui::{Button, Look, panels};
use crate::engine::{Rect, vec2};
use crate::shell::session::Session;

const ROW: f32 = 19.0;
const HEADING: f32 = 25.0;
/// The course's `setFPS`.
const CAPS: [Option<u32>; 3] = [None, Some(30), Some(10)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum XrayCommand {
    /// Opens or closes it.
    Toggle,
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
    pub fn execute(&mut self, command: XrayCommand) {
        match command {
            XrayCommand::Toggle => {}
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
    pub fn draw_panel(&self, session: &Session, area: Rect, ui: &mut Ui<XrayCommand>) -> Option<Handle> {
        panels::sheet(ui.frame, area);
        let mut rest = area.inset(GAP);
        self.time_buttons(rest.cut_top(TOUCH), ui);
        rest.cut_top(4.0);
        let tabs = rest.cut_top(TOUCH);
        for (index, section) in SECTIONS.iter().enumerate() {
            let tab = Button::new(section.name, section.tab, XrayCommand::Show(index));
            tab.switched(index == self.first_section)
                .look(Look::Flat)
                .show(ui, tabs.column(index, SECTIONS.len(), 4.0));
        }
        let mut lit = None;
        for section in SECTIONS.iter().cycle().skip(self.first_section).take(SECTIONS.len()) {
            let wanted = section.usual_rows as f32 * ROW + HEADING;
            let is_last = rest.h - wanted < HEADING + 4.0 * ROW;
            lit = lit.or(draw_section(
                section,
                session,
                rest.cut_top(if is_last { rest.h } else { wanted }),
                ui.frame,
            ));
            if is_last {
                break;
            }
        }
        lit
    }

    fn time_buttons(&self, mut area: Rect, ui: &mut Ui<XrayCommand>) {
        const SPACE: f32 = 4.0;
        let with_icons = [
            Button::new("freeze", Text::XrayFreeze, XrayCommand::Freeze)
                .icon(Art::IconPause)
                .key('f')
                .switched(self.frozen),
            Button::new("step", Text::XrayStep, XrayCommand::Step).icon(Art::IconStep).key('.'),
            Button::new("quarter", Text::XrayQuarter, XrayCommand::Quarter)
                .icon(Art::IconSlow)
                .switched(self.quarter),
        ];
        for button in with_icons {
            button.flattened().show(ui, area.cut_left(TOUCH));
            area.cut_left(SPACE);
        }
        let corner = area.cut_right(TOUCH);
        area.cut_right(SPACE);
        let cap = CAPS[self.cap].map_or(Text::XrayNoCap.into(), |rate| Text::XrayCap.with([rate]));
        Button::new("cap", cap, XrayCommand::NextCap).flattened().show(ui, area);
        Button::new("close-xray", Text::Close, XrayCommand::Toggle)
            .icon(Art::IconClose)
            .flattened()
            .show(ui, corner);
    }
}

fn draw_section(section: &Section, session: &Session, mut area: Rect, frame: &mut Frame) -> Option<Handle> {
    let mut heading = area.cut_top(HEADING);
    heading.cut_top(3.0);
    frame.canvas.write(
        &frame.say(section.tab),
        heading.cut_left(80.0),
        Style::body(16.0).coloured(VERMILION),
    );
    frame.canvas.write(section.course_name, heading, Style::body(13.0).coloured(FADED_INK).flush_right());
    let rows = (section.rows)(session, frame.info.language, (area.h / ROW) as usize);
    let mut lit = None;
    for row in rows {
        let place = area.cut_top(ROW);
        if row.target.is_some() && frame.info.pointer.is_some_and(|pointer| place.contains(pointer)) {
            frame.canvas.panel(place, 4.0, SAND);
            lit = row.target;
        }
        draw_row(&row, place, frame);
    }
    if section.shows_slots {
        in_scene::draw_slots(session.scene.inspect(), area, frame);
    }
    lit
}

fn draw_row(row: &Row, mut area: Rect, frame: &mut Frame) {
    area.cut_left(14.0 * row.indent as f32);
    if let Some(icon) = row.icon {
        frame.canvas.icon(icon, area.cut_left(18.0).center(), 12.0, JADE);
    }
    if let Some(share) = row.progress {
        let bar = Rect::around(area.cut_right(64.0).center(), vec2(56.0, 8.0));
        frame.canvas.panel(bar, 4.0, SAND.mix(INK, 0.12));
        frame.canvas.panel(Rect { w: bar.w * share, ..bar }, 4.0, JADE);
    }
    if !row.aside.is_empty() {
        let style = Style::body(12.0).coloured(FADED_INK).flush_right();
        frame.canvas.write(&row.aside, area.cut_right(style.width(&row.aside) + 4.0), style);
    }
    frame.canvas.write(&row.words, area, Style::body(13.0));
}
