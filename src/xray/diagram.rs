//! The course's class diagram. A dot moves along an arrow to show each message.

use super::command::XrayCommand;
use super::rows;
use super::state::Xray;
use crate::addons::inspect::{Inspect, Part};
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::art;
use crate::graphics::colour::{Colour, GOLD, INK, SAND, VERMILION, WHITE};
use crate::graphics::frame::Canvas;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

/// The smallest gap between two rows of boxes.
const MIN_GAP: f32 = 9.0;
/// The smallest width in which three boxes and the arrows between them fit.
const MIN_WIDTH: f32 = 304.0;
/// This many rows have three columns. Any row below them has two wider columns.
const MAIN_ROWS: usize = 3;

pub struct Diagram {
    area: Rect,
    rows: usize,
    /// The text size.
    size: f32,
}

impl Diagram {
    /// Cuts the diagram's space from `area`, and leaves room for the text of a message. `None` if both do not
    /// fit.
    pub fn cut(area: &mut Rect, scene: &dyn Inspect, size: f32) -> Option<Self> {
        let rows = scene.parts().iter().map(|(part, _)| part.cell.1 + 1).fold(MAIN_ROWS, usize::max);
        let height = |gap: f32| rows as f32 * (box_height(size) + gap) - gap;
        let area = if area.w > 2.0 * area.h && area.w >= 1.5 * MIN_WIDTH && area.h >= height(MIN_GAP) {
            area.cut_left((0.6 * area.w).max(MIN_WIDTH))
        } else if area.h >= height(MIN_GAP) + 4.0 * size {
            area.cut_top((area.h - 7.0 * size).min(height(2.0 * size)).max(height(MIN_GAP)))
        } else {
            return None;
        };
        Some(Self { area, rows, size })
    }

    pub fn is_beside(&self, rest: Rect) -> bool {
        rest.y == self.area.y
    }

    pub fn draw(&self, xray: &Xray, scene: &dyn Inspect, ui: &mut Ui<XrayCommand>) {
        let (cursor, parts) = (&xray.cursor, rows::all_parts(scene));
        let message = xray.log.get(cursor.shown);
        for &(part, _) in &parts {
            for &caller in part.callers {
                if message.is_some_and(|message| (message.from, message.to) == (part, caller)) {
                    // A reply is moving along this arrow in the other direction. Skip the arrow, so that it
                    // has only one head.
                    continue;
                }
                // Where a game has two action managers, only one of them is in use.
                let is_idle = part.cell.1 >= MAIN_ROWS && part != scene.manager();
                let colour = SAND.mix(INK, if is_idle { 0.08 } else { 0.4 });
                ui.frame.canvas.arrow(self.ends(caller, part), self.size / 8.0, colour);
            }
        }
        for (number, &(part, _)) in (0..).zip(&parts) {
            let ring = match message {
                Some(message) if message.from == part => Some(GOLD),
                Some(message) if message.to == part && cursor.travelled > 0.8 => Some(VERMILION),
                _ => None,
            };
            self.draw_box(number, part, ring, xray.selected == Some(part), ui);
        }
        if let Some(message) = message {
            self.draw_message(self.ends(message.from, message.to), cursor.travelled, &mut ui.frame.canvas);
        }
    }

    fn draw_box(
        &self,
        number: u32,
        part: &'static Part,
        ring: Option<Colour>,
        is_selected: bool,
        ui: &mut Ui<XrayCommand>,
    ) {
        let area = self.place(part);
        if let Some(colour) = ring {
            ui.frame.canvas.panel(area.inset(-3.0), 15.0, colour);
        }
        let button = Button::new("part", part.name, XrayCommand::Select(part)).numbered(number);
        let (face, ink) = button.switched(is_selected).look(Look::Flat).show_blank(ui, area);
        let mut lines = Rect::around(face.center() - vec2(0.0, 1.0), vec2(face.w - 4.0, 2.3 * self.size));
        let style = |size| Style::body(size).coloured(ink).centred();
        ui.frame.canvas.write(&ui.frame.say(part.name), lines.cut_top(1.3 * self.size), style(self.size));
        ui.frame.canvas.write(part.course_name, lines, style((0.75 * self.size).round()));
    }

    /// Highlights an arrow, and draws the dot that moves along it.
    fn draw_message(&self, [from, to]: [Vec2; 2], travelled: f32, canvas: &mut Canvas) {
        canvas.arrow([from, to], self.size / 3.5, VERMILION);
        if travelled < 1.0 {
            let at = from.lerp(to, travelled);
            for (size, colour) in [(1.3, INK), (1.1, GOLD), (0.4, WHITE)] {
                canvas.icon(art::DISC, at, size * self.size, colour);
            }
        }
    }

    fn place(&self, part: &'static Part) -> Rect {
        let (column, row) = part.cell;
        let height = box_height(self.size);
        let y = self.area.y + row as f32 * (self.area.h - height) / (self.rows - 1) as f32;
        let strip = Rect { y, h: height, ..self.area };
        // In a narrow panel, make the gaps small, so that the boxes have room for their text.
        let gap = ((strip.w - 260.0) / 4.5).min(3.5 * self.size);
        strip.column(column, if row >= MAIN_ROWS { 2 } else { 3 }, gap)
    }

    /// The two ends of the arrow between two boxes. They are the points where the line between the centres of
    /// the boxes crosses their edges.
    fn ends(&self, from: &'static Part, to: &'static Part) -> [Vec2; 2] {
        let edge = |area: Rect, toward: Rect| {
            let line = toward.center() - area.center();
            area.center() + line * (area.size() / 2.0 / line.abs()).min_element()
        };
        let (from, to) = (self.place(from), self.place(to));
        [edge(from, to), edge(to, from)]
    }
}

fn box_height(size: f32) -> f32 {
    (2.7 * size).round().max(TOUCH)
}
