//! The lab's three lists of states: the current state's neighbours, the frontier, and the explored states.

use super::words;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::problem::Search;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::view::graph::tile::{TileLook, Tiles};
use crate::graphics::colour::{FADED_INK, JADE, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::lab::frontier::{Neighbour, Outcome};
use crate::lab::{frontier, text};

/// The height of a state with its caption.
const CELL_HEIGHT: f32 = 76.0;
const SMALLEST_SCALE: f32 = 0.55;

fn caption_style(tiles: Tiles) -> Style {
    Style::body((16.0 * tiles.scale).max(11.0))
}

pub fn draw_neighbours(search: &Search, area: Rect, frame: &mut Frame) {
    let unit = Tiles::new(search.problem);
    let neighbours = frontier::neighbours(search);
    let cell = unit.size().x + unit.load_width() + 12.0;
    let (tiles, positions) = start_row(text::LAB_NEIGHBOURS, neighbours.len(), cell, unit, area, frame);
    for (&Neighbour { load, state, outcome }, at) in neighbours.iter().zip(positions) {
        let (look, word, colour) = match outcome {
            Outcome::Added => (TileLook::Reachable, text::LAB_ADDED, JADE),
            Outcome::Seen => (TileLook::Faded, text::LAB_SEEN, FADED_INK),
            Outcome::Fatal => (TileLook::Faded, text::LAB_FATAL, VERMILION),
        };
        let at = at + Vec2::X * tiles.load_width() / 2.0;
        tiles.draw_load(load, at, &mut frame.canvas);
        tiles.draw_state(state, look, at, &mut frame.canvas);
        tiles.draw_caption(&frame.say(word), at, caption_style(tiles).coloured(colour), &mut frame.canvas);
    }
}

pub fn draw_frontier_and_explored(search: &Search, mut area: Rect, frame: &mut Frame) {
    let (unit, height) = (Tiles::new(search.problem), area.h / 2.0);
    let cell = cell_width(search);
    let (tiles, positions) =
        start_row(text::LAB_FRONTIER, search.frontier.len(), cell, unit, area.cut_top(height), frame);
    for (node, at) in frontier::next_to_expand(search, positions.len()).into_iter().zip(positions) {
        tiles.draw_state(node.state, TileLook::Reachable, at, &mut frame.canvas);
        tiles.draw_caption(&words::costs(search.strategy, node), at, caption_style(tiles), &mut frame.canvas);
    }

    let (tiles, positions) = start_row(text::LAB_EXPLORED, search.steps_taken(), cell, unit, area, frame);
    for ((index, node), at) in search.explored.iter().enumerate().rev().zip(positions) {
        let look = if index + 1 == search.steps_taken() { TileLook::Current } else { TileLook::Plain };
        tiles.draw_state(node.state, look, at, &mut frame.canvas);
        tiles.draw_caption(
            &format!("#{}", index + 1),
            at,
            caption_style(tiles).coloured(FADED_INK),
            &mut frame.canvas,
        );
    }
}

fn cell_width(search: &Search) -> f32 {
    let tile = Tiles::new(search.problem).size().x + 12.0;
    if search.strategy == Strategy::AStar { tile.max(76.0) } else { tile }
}

/// Writes a list's name and length. Returns the positions of the states that fit, and writes how many are left out.
fn start_row(
    name: Phrase,
    count: usize,
    cell: f32,
    unit: Tiles,
    mut area: Rect,
    frame: &mut Frame,
) -> (Tiles, Vec<Vec2>) {
    let full_scale = (area.h / CELL_HEIGHT).min(1.0);
    let mut label = area.cut_left(104.0 * full_scale.min(area.w / 560.0).max(0.66));
    label.w -= 6.0;
    let style = Style::body(17.0 * full_scale.max(0.7));
    frame.canvas.write(&frame.say(name), label.cut_top(0.36 * area.h), style);
    frame.canvas.write(&count.to_string(), label.cut_top(0.3 * area.h), style.coloured(FADED_INK));

    let scale = (area.w / (count as f32 * cell)).max(SMALLEST_SCALE).min(full_scale);
    let (tiles, cell) = (Tiles { scale, ..unit }, cell * scale);
    let room = (area.w / cell + 0.01) as usize;
    let listed = if count > room { room.saturating_sub(1) } else { count };
    let position =
        |index: usize| area.point() + vec2((index as f32 + 0.5) * cell, tiles.size().y / 2.0 + 4.0);
    if listed < count {
        frame.canvas.draw_text(&format!("+{}", count - listed), position(listed), style.centred());
    }
    (tiles, (0..listed).map(position).collect())
}
