//! How the lab and the quiz look. `lab.rs` and `quiz.rs` lay out the two screens, and the other files draw the parts.

mod code;
mod compare;
mod controls;
mod lab;
mod lists;
mod quiz;
mod river;
mod rows;
mod tree;
pub mod words;

pub use compare::EXAMPLES;
pub use lab::LabView;
pub use quiz::QuizView;

use crate::engine::Rect;
use crate::graphics::colour::PAPER;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;

/// The lab has no scenery, so plain paper covers the whole stage.
pub fn draw_background(frame: &mut Frame) {
    frame.look_at("lab", frame.camera, |_| {});
    frame.canvas.panel(frame.stage, 0.0, PAPER);
}

/// Cuts the top bar off `area`. Returns the part of the bar that is left of the shell's own buttons.
fn cut_top_bar(area: &mut Rect, shell_buttons: f32, frame: &mut Frame) -> Rect {
    let mut bar = area.cut_top(TOUCH);
    area.cut_top(5.0);
    bar.cut_right(shell_buttons * (TOUCH + GAP));
    frame.bar_end = bar.right();
    bar
}

/// Writes sentences in `area`, and makes the text smaller if they do not fit.
fn draw_sentences(sentences: &[Phrase], area: Rect, mut style: Style, frame: &mut Frame) {
    let words = frame.info.language.say_all(sentences);
    while style.measure(&words, area.w).y > area.h && style.size > 10.0 {
        style.size -= 0.5;
    }
    frame.canvas.paragraph(&words, area, style);
}
