//! A card is a dialog box in the middle of the screen. It is built from rows.

use super::{Button, Ui};
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::graphics::colour::{INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;

const PADDING: f32 = 14.0;
const ROW_GAP: f32 = 6.0;
/// The smallest width of a card that shrinks to keep the frame's spotlight visible.
const NARROWEST: f32 = 300.0;

/// Draws a row, or a cell of one, in the area that the card gives it.
pub type Draw<C> = Box<dyn FnOnce(&mut Ui<C>, Rect)>;

/// A card whose buttons give commands of type `C`.
pub struct Card<C> {
    /// The width of a row.
    width: f32,
    /// Whether the card must be as small as possible, to keep the frame's spotlight visible.
    is_compact: bool,
    rows: Vec<(f32, Draw<C>)>,
}

impl<C: 'static> Card<C> {
    pub fn new(frame: &Frame, title: impl Into<Phrase>) -> Self {
        let is_compact = frame.spotlight.is_some() && !frame.info.paused;
        let widest = if is_compact && !frame.camera.is_oblique() {
            (0.55 * frame.stage.w).clamp(NARROWEST, 400.0)
        } else if frame.canvas.size.y < 470.0 {
            // In a short window the card is wider, so that it needs fewer rows.
            640.0
        } else {
            400.0
        };
        let width = (frame.stage.w - 2.0 * GAP).min(widest) - 2.0 * PADDING;
        let mut card = Self { width, is_compact, rows: Vec::new() };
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

    /// Puts `cells` in as few rows as possible, with each cell at least `least_width` wide. The rows get
    /// about the same number of cells.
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
        let least_width = if self.is_compact { 80.0 } else { 112.0 };
        self.grid(buttons.into_iter().map(cell).collect(), least_width, TOUCH);
    }

    /// Shows the card over the stage, and blocks input to the stage. If the card does not fit there, it uses
    /// the whole window.
    pub fn show_modal(self, ui: &mut Ui<C>) {
        let frame = &mut *ui.frame;
        let area = if self.fits(frame.stage) { frame.stage } else { frame.window() };
        // When a game has ended, the side panels can still be used. During a pause, they cannot.
        let covered = if frame.info.paused { frame.window() } else { area };
        frame.cover(covered);
        frame.canvas.panel(covered, 0.0, INK.faded(0.18));
        self.show(ui, area);
    }

    /// Shows the card below the top bar, so that the bar can still be used. If it does not fit there, it is
    /// modal.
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

/// Moves a card away from the spotlight. The card moves up or down if the camera is oblique, and otherwise
/// left or right.
fn clear_of_spotlight(mut card: Rect, area: Rect, frame: &Frame) -> Rect {
    // Keep this many pixels between the spotlight and the card, so that the area around the spotlight is
    // visible too.
    const MARGIN: f32 = 90.0;
    let Some(spotlight) = frame.spotlight.filter(|_| !frame.info.paused) else { return card };
    let middle = frame.camera.project(Vec3::ZERO).at;
    let slack = ((area.size() - card.size()) / 2.0 - GAP).max(Vec2::ZERO);
    let shift = |spot: f32, middle: f32, (low, high): (f32, f32), slack: f32| {
        if spot < middle {
            (spot + MARGIN - low).max(0.0).min(slack)
        } else {
            (spot - MARGIN - high).max(-slack).min(0.0)
        }
    };
    if frame.camera.is_oblique() {
        card.y += shift(spotlight.y, middle.y, (card.top(), card.bottom()), slack.y);
    } else {
        card.x += shift(spotlight.x, middle.x, (card.left(), card.right()), slack.x);
    }
    card
}
