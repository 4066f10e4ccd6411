//! The key under the graph: what the badges mean, and the loads that would lose from here.

use super::badge::{FATAL, GOAL, HERE, SHORTEST, WALKED};
use super::node::crowd;
use crate::engine::{Rect, vec2};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::rules::Puzzle;
use crate::graphics::colour::SAND;
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

/// It takes its room off the bottom of `window`.
pub fn draw(puzzle: Puzzle, fatal_loads: &[Crowd], window: &mut Rect, frame: &mut Frame) {
    const LINE: f32 = 22.0;
    let width = if puzzle.oars_matter() { 112.0 } else { 66.0 };
    let columns = ((window.w / width) as usize).max(1);
    let rows = fatal_loads.len().div_ceil(columns).min((0.2 * window.h / LINE) as usize);
    let chips = window.cut_bottom(rows as f32 * LINE);
    let is_cut_short = fatal_loads.len() > rows * columns;
    for (index, &load) in fatal_loads.iter().enumerate().take(rows * columns) {
        let corner = chips.point() + vec2((index % columns) as f32 * width, (index / columns) as f32 * LINE);
        let chip = Rect::new(corner.x, corner.y, width, LINE).inset(1.5);
        if is_cut_short && index + 1 == rows * columns {
            frame.canvas.write(&format!("+{}", fatal_loads.len() - index), chip, Style::body(13.0).centred());
        } else {
            frame.canvas.panel(chip, 8.0, SAND);
            crowd(puzzle, load, chip.center(), vec2(chip.w / 4.0 - 1.0, 0.0), frame);
        }
    }
    for badges in [&[SHORTEST, GOAL, FATAL][..], &[HERE, WALKED]] {
        let row = window.cut_bottom(19.0);
        for (index, badge) in badges.iter().enumerate() {
            let mut area = row.column(index, 3, 2.0);
            badge.draw(area.cut_left(20.0).center(), 16.0, frame);
            frame.canvas.write(&frame.say(badge.meaning), area, Style::body(12.0));
        }
    }
}
