//! The parts of the screen that every game has: side panels, the scoreboard and notices.

use crate::engine::{Rect, Vec2};
use crate::graphics::colour::{FADED_INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;

/// Cuts an area for a panel from the right of the stage or, in a portrait window, from the bottom. Returns
/// `None` if there is no room for another panel.
pub fn cut_side_panel(frame: &mut Frame) -> Option<Rect> {
    let window = frame.window();
    let stage = &mut frame.stage;
    if stage.w >= 640.0 && stage.w > stage.h {
        Some(stage.cut_right((stage.w * 0.36).clamp(320.0, 460.0)))
    } else if stage.h >= 470.0 {
        Some(stage.cut_bottom((stage.h / 2.0).round()))
    } else {
        // The stage is too small to divide, so the panel covers the game.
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

/// Draws the game's statistics at the left of the top bar.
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

/// Draws a short message in a small box at the top of `area`.
pub fn notice(frame: &mut Frame, words: &str, area: Rect, style: Style) {
    const PADDING: Vec2 = Vec2::new(12.0, 6.0);
    let size = style.measure(words, (area.w - 2.0 * (GAP + PADDING.x)).min(600.0)) + 2.0 * PADDING;
    let background = Rect::new(area.center().x - size.x / 2.0, area.y, size.x, size.y);
    frame.canvas.raised(background, 12.0, PAPER);
    frame.canvas.paragraph(words, Rect::around(background.center(), size - 2.0 * PADDING), style.centred());
}
