//! The key under the graph: what the badges mean, and which loads would lose the game from the current state.

use super::badge::{FATAL, GOAL, HERE, SHORTEST, WALKED};
use super::tile::Tiles;
use crate::engine::{Rect, vec2};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::rules::Puzzle;
use crate::graphics::colour::SAND;
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

/// Cuts the room that it needs off the bottom of `window`.
pub fn draw(puzzle: Puzzle, fatal_loads: &[Crowd], window: &mut Rect, frame: &mut Frame) {
    const LINE: f32 = 22.0;
    let tiles = Tiles { scale: 0.75, ..Tiles::new(puzzle) };
    let width = 2.0 * tiles.load_width() + 14.0;
    let columns = ((window.w / width) as usize).max(1);
    let rows = fatal_loads.len().div_ceil(columns).min((0.2 * window.h / LINE) as usize);
    let chips = window.cut_bottom(rows as f32 * LINE);
    let has_more = fatal_loads.len() > rows * columns;
    for (index, &load) in fatal_loads.iter().enumerate().take(rows * columns) {
        let corner = chips.point() + vec2((index % columns) as f32 * width, (index / columns) as f32 * LINE);
        let chip = Rect::new(corner.x, corner.y, width, LINE).inset(1.5);
        if has_more && index + 1 == rows * columns {
            frame.canvas.write(&format!("+{}", fatal_loads.len() - index), chip, Style::body(13.0).centred());
        } else {
            frame.canvas.panel(chip, 8.0, SAND);
            let apart = vec2(tiles.load_width(), 0.0);
            tiles.draw_counts(load, false, chip.center() - apart / 2.0, apart, &mut frame.canvas);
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
