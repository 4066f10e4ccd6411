//! The title and the author's name, in a corner of a student's own game.

use crate::addons::game::Game;
use crate::graphics::colour::{INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, GAP};
use crate::graphics::style::Style;

const HEIGHT: f32 = 24.0;

/// A game inside a course page has no title bar, so the game itself must say whose it is.
pub fn credit(game: &Game, frame: &mut Frame) {
    if game.author.is_empty() {
        return;
    }
    let words = game.heading(frame.info.language);
    let style = Style::body(13.0).coloured(PAPER).centred();
    let mut row = frame.stage.inset(GAP).cut_bottom(HEIGHT);
    let area = row.cut_right(row.w.min(style.width(&words) + HEIGHT));
    frame.canvas.panel(area, HEIGHT / 2.0, INK.faded(0.7));
    frame.canvas.write(&words, area.inset(2.0), style);
}
