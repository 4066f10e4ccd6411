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
/// A wide button has its label beside its icon. A narrow button has its label under its icon.
const WIDE_BUTTON: f32 = 112.0;
const NARROW_BUTTON: f32 = 80.0;

/// Draws a row, or a cell of one, in the area that the card gives it.
pub type Draw<C> = Box<dyn FnOnce(&mut Ui<C>, Rect)>;

/// A card whose buttons give commands of type `C`.
pub struct Card<C> {
    /// The width of a row.
    width: f32,
    window_height: f32,
    /// The card must not hide `Frame::spotlight`, so it is as small as possible.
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
        Self { is_compact, ..Self::with_width(frame, title, widest) }
    }

    /// A card that is `widest` pixels wide, if the stage has the room.
    pub fn with_width(frame: &Frame, title: impl Into<Phrase>, widest: f32) -> Self {
        let width = (frame.stage.w - 2.0 * GAP).min(widest) - 2.0 * PADDING;
        let mut card =
            Self { width, window_height: frame.canvas.size.y, is_compact: false, rows: Vec::new() };
        let title = frame.say(title);
        card.row(32.0, move |ui, area| ui.frame.canvas.write(&title, area, Style::title(27.0).centred()));
        card
    }

    /// The width of a row.
    pub fn width(&self) -> f32 {
        self.width
    }

    pub fn row(&mut self, height: f32, draw: impl FnOnce(&mut Ui<C>, Rect) + 'static) {
        self.rows.push((height, Box::new(draw)));
    }

    pub fn text(&mut self, words: String, style: Style) {
        let height = style.measure(&words, self.width).y;
        self.row(height + 1.0, move |ui, area| ui.frame.canvas.paragraph(&words, area, style.centred()));
    }

    /// Arranges `cells` in as few rows as possible. Each cell is at least `least_width` wide.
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
        self.buttons_of_width(buttons, if self.is_compact { NARROW_BUTTON } else { WIDE_BUTTON });
    }

    /// More of these fit in a row.
    pub fn narrow_buttons(&mut self, buttons: Vec<Button<C>>) {
        self.buttons_of_width(buttons, NARROW_BUTTON);
    }

    fn buttons_of_width(&mut self, buttons: Vec<Button<C>>, least_width: f32) {
        let cell = |button: Button<C>| -> Draw<C> {
            Box::new(|ui, area| button.flattened().worded().show(ui, area))
        };
        self.grid(buttons.into_iter().map(cell).collect(), least_width, TOUCH);
    }

    /// Shows the card, and disables the controls under it. If it does not fit on the stage, it uses the whole window.
    pub fn show_modal(self, ui: &mut Ui<C>) {
        let frame = &mut *ui.frame;
        let area = if self.fits(frame.stage) { frame.stage } else { frame.window() };
        // Side panels still work beside an end card, but not during a pause.
        let covered = if frame.info.paused { frame.window() } else { area };
        frame.cover(covered);
        frame.canvas.panel(covered, 0.0, INK.faded(0.18));
        self.show(ui, area);
    }

    /// Shows the card so that the top bar still works, if there is room for both.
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
        let (padding, row_gap) = self.spacing();
        let mut rest = Rect::around(card.center(), vec2(self.width, card.h - 2.0 * padding));
        for (height, draw) in self.rows {
            draw(ui, rest.cut_top(height));
            rest.cut_top(row_gap);
        }
    }

    fn place(&self, area: Rect) -> Rect {
        let (padding, row_gap) = self.spacing();
        Rect::around(area.center(), vec2(self.width + 2.0 * PADDING, self.height(padding, row_gap)))
    }

    fn height(&self, padding: f32, row_gap: f32) -> f32 {
        self.rows.iter().map(|(height, _)| height + row_gap).sum::<f32>() - row_gap + 2.0 * padding
    }

    /// The padding above and below the rows, and the gap between two rows. Both shrink in a short window.
    fn spacing(&self) -> (f32, f32) {
        let (tightest, usual) = (self.height(0.0, 0.0), self.height(PADDING, ROW_GAP));
        let fraction = ((self.window_height - GAP - tightest) / (usual - tightest)).clamp(0.0, 1.0);
        (fraction * PADDING, fraction * ROW_GAP)
    }
}

/// Moves a card away from the spotlight. It moves up or down in a portrait view, and sideways in a wide view.
fn clear_of_spotlight(mut card: Rect, area: Rect, frame: &Frame) -> Rect {
    // The spotlight marks the edge of what the player must see. This many more pixels should stay visible too.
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
