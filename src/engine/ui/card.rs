//! A card in the middle of the screen, built from rows.

use super::{Button, Ui};
use crate::engine::colour::{INK, PAPER};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::style::Style;
use crate::engine::texts::Phrase;
use crate::engine::{Rect, Vec3, vec2};

const PADDING: f32 = 14.0;
const ROW_GAP: f32 = 6.0;

/// Draws a row, or a cell of one, in the area that the card gives it.
pub type Draw<C> = Box<dyn FnOnce(&mut Ui<C>, Rect)>;

/// A card whose buttons give commands of type `C`.
pub struct Card<C> {
    /// The width of a row.
    width: f32,
    rows: Vec<(f32, Draw<C>)>,
}

impl<C: 'static> Card<C> {
    pub fn new(frame: &Frame, title: impl Into<Phrase>) -> Self {
        // A low window gets a wide card, whose rows hold more.
        let widest = if frame.canvas.size.y < 470.0 { 640.0 } else { 400.0 };
        let width = (frame.stage.w - 2.0 * GAP).min(widest) - 2.0 * PADDING;
        let mut card = Self { width, rows: Vec::new() };
        let title = frame.say(title);
        card.row(32.0, move |ui, area| ui.frame.canvas.write(&title, area, Style::title(27.0).centred()));
        card
    }

    pub fn row(&mut self, height: f32, draw: impl FnOnce(&mut Ui<C>, Rect) + 'static) {
        self.rows.push((height, Box::new(draw)));
    }

    pub fn text(&mut self, words: String, style: Style) {
        let height = style.measure(&words, self.width).y;
        self.row(height + 1.0, move |ui, area| ui.frame.canvas.paragraph(&words, area, style.centred()));
    }

    /// Lays `cells` out in as few even rows as give each `least_width`.
    pub fn grid(&mut self, cells: Vec<Draw<C>>, least_width: f32, height: f32) {
        let most = (((self.width + ROW_GAP) / (least_width + ROW_GAP)) as usize).max(1);
        let mut rows_left = cells.len().div_ceil(most);
        let mut cells = cells.into_iter();
        while rows_left > 0 {
            let count = cells.len().div_ceil(rows_left);
            let row: Vec<Draw<C>> = cells.by_ref().take(count).collect();
            self.row(height, move |ui, area| {
                for (index, draw) in row.into_iter().enumerate() {
                    draw(ui, area.column(index, count, ROW_GAP));
                }
            });
            rows_left -= 1;
        }
    }

    pub fn buttons(&mut self, buttons: Vec<Button<C>>) {
        let cell = |button: Button<C>| -> Draw<C> {
            Box::new(|ui, area| button.flattened().worded().show(ui, area))
        };
        self.grid(buttons.into_iter().map(cell).collect(), 112.0, TOUCH);
    }

    /// Shows it over the stage and puts that out of reach; or over the whole window, if it needs the room.
    pub fn show_modal(self, ui: &mut Ui<C>) {
        let frame = &mut *ui.frame;
        let area = if self.fits(frame.stage) { frame.stage } else { frame.window() };
        // Side panels stay in reach beside an ending, but not in a pause.
        let covered = if frame.info.paused { frame.window() } else { area };
        frame.cover(covered);
        frame.canvas.panel(covered, 0.0, INK.faded(0.18));
        self.show(ui, area);
    }

    /// Shows it on the stage, and leaves the top bar in reach if there is room for both.
    pub fn show_below_bar(self, ui: &mut Ui<C>) {
        let mut area = ui.frame.stage;
        area.cut_top(BAR);
        if self.fits(area) { self.show(ui, area) } else { self.show_modal(ui) }
    }

    fn fits(&self, area: Rect) -> bool {
        area.holds(self.place(area))
    }

    fn show(self, ui: &mut Ui<C>, area: Rect) {
        let card = clear_of_spotlight(self.place(area), area, ui.frame);
        ui.frame.canvas.raised(card, 20.0, PAPER);
        let mut rest = card.inset(PADDING);
        for (height, draw) in self.rows {
            draw(ui, rest.cut_top(height));
            rest.cut_top(ROW_GAP);
        }
    }

    fn place(&self, area: Rect) -> Rect {
        let height = self.rows.iter().map(|(height, _)| height + ROW_GAP).sum::<f32>() - ROW_GAP;
        Rect::around(area.center(), vec2(self.width, height) + 2.0 * PADDING)
    }
}

/// An oblique view runs up the screen, so a card can go to its other end.
fn clear_of_spotlight(mut card: Rect, area: Rect, frame: &Frame) -> Rect {
    if let Some(spotlight) = frame.spotlight.filter(|_| frame.camera.is_oblique()) {
        let is_high = spotlight.y < frame.camera.project(Vec3::ZERO).at.y;
        let slack = ((area.h - card.h) / 2.0 - BAR).max(0.0);
        card.y += if is_high { slack } else { -slack };
    }
    card
}
