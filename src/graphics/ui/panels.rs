//! The parts of the screen that every game has: side panels, the scoreboard and notices.

use crate::engine::{Rect, Vec2};
use crate::graphics::colour::{FADED_INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;

pub const WIDEST_NOTICE: f32 = 624.0;
const NOTICE_PADDING: Vec2 = Vec2::new(12.0, 6.0);

/// Cuts a panel from the right of the stage, or from the bottom in a portrait window. Returns `None` if there is no room.
pub fn cut_side_panel(frame: &mut Frame) -> Option<Rect> {
    let window = frame.window();
    let stage = &mut frame.stage;
    if stage.w >= 640.0 && stage.w > stage.h {
        Some(stage.cut_right((stage.w * 0.36).clamp(320.0, 460.0)))
    } else if stage.h >= 470.0 {
        Some(stage.cut_bottom((stage.h / 2.0).round()))
    } else {
        // The window is too small for both, so the panel covers the game.
        (*stage == window).then_some(window)
    }
}

/// Draws the background of a side panel.
pub fn sheet(frame: &mut Frame, area: Rect) {
    if area == frame.window() {
        frame.cover(area);
    }
    frame.targets.panels.push(area);
    frame.canvas.raised(area, 0.0, PAPER);
}

/// Shows the game's numbers at the left of the top bar.
pub fn scoreboard(frame: &mut Frame, stats: &[(impl Into<Phrase> + Copy, String)]) {
    let width = ((frame.stage.w - 2.0 * TOUCH - 4.0 * GAP) / stats.len() as f32).min(72.0);
    let board = Rect::new(frame.stage.x + GAP, frame.stage.y + GAP, width * stats.len() as f32, TOUCH);
    frame.canvas.raised(board, 12.0, PAPER);
    for (index, (name, value)) in stats.iter().enumerate() {
        let mut cell = board.column(index, stats.len(), 0.0).inset(3.0);
        let name = frame.say(*name);
        frame.canvas.write(&name, cell.cut_top(16.0), Style::body(12.0).coloured(FADED_INK).centred());
        frame.canvas.write(value, cell, Style::title(19.0).centred());
    }
    frame.targets.panels.push(board);
    frame.bar_end = board.right();
}

/// A short message on a panel at the top of `area`.
pub fn notice(frame: &mut Frame, words: &str, area: Rect, style: Style) {
    let size = notice_size(words, (area.w - 2.0 * GAP).min(WIDEST_NOTICE), style);
    notice_in(frame, words, Rect::new(area.center().x - size.x / 2.0, area.y, size.x, size.y), style);
}

/// The size of a notice that may be up to `width` wide.
pub fn notice_size(words: &str, width: f32, style: Style) -> Vec2 {
    style.measure(words, width - 2.0 * NOTICE_PADDING.x) + 2.0 * NOTICE_PADDING
}

/// A notice that fills `panel`, whose size comes from [`notice_size`].
pub fn notice_in(frame: &mut Frame, words: &str, panel: Rect, style: Style) {
    frame.canvas.raised(panel, 12.0, PAPER);
    let inside = Rect::around(panel.center(), panel.size() - 2.0 * NOTICE_PADDING);
    frame.canvas.paragraph(words, inside, style.centred());
}
