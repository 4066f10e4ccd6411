//! The search's lists as rows of states: the neighbours of the state in hand, the frontier and the explored.

use super::shown::Shown;
use super::tile;
use super::tile::{Look, Tiles};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::problem::Search;
use crate::games::crossing::search::Strategy;
use crate::graphics::colour::{FADED_INK, JADE, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::Ui;
use crate::lab::command::LabCommand;
use crate::lab::frontier::{Fate, Neighbour};
use crate::lab::{frontier, text};

/// The height of a state with its caption.
const CELL: f32 = 76.0;
const SMALLEST_SCALE: f32 = 0.55;

fn small(tiles: Tiles) -> Style {
    Style::body((16.0 * tiles.scale).max(11.0))
}

pub fn neighbours(search: &Search, area: Rect, frame: &mut Frame) {
    let unit = Tiles { puzzle: search.problem, scale: 1.0 };
    let neighbours = frontier::neighbours(search);
    let cell = unit.size().x + unit.load_width() + 12.0;
    let (tiles, spots) = row(text::LAB_NEIGHBOURS, neighbours.len(), cell, unit, area, frame);
    for (&Neighbour { load, state, fate }, at) in neighbours.iter().zip(spots) {
        let (look, word, colour) = match fate {
            Fate::Added => (Look::Frontier, text::LAB_ADDED, JADE),
            Fate::Seen => (Look::ThrownOut, text::LAB_SEEN, FADED_INK),
            Fate::Fatal => (Look::ThrownOut, text::LAB_FATAL, VERMILION),
        };
        let at = at + Vec2::X * tiles.load_width() / 2.0;
        tiles.load(load, at, &mut frame.canvas);
        tiles.state(state, look, at, &mut frame.canvas);
        tiles.caption(&frame.say(word), at, small(tiles).coloured(colour), &mut frame.canvas);
    }
}

pub fn frontier_and_explored(search: &Search, mut area: Rect, frame: &mut Frame) {
    let (unit, height) = (Tiles { puzzle: search.problem, scale: 1.0 }, area.h / 2.0);
    let cell = cell_width(search);
    let (tiles, spots) =
        row(text::LAB_FRONTIER, search.frontier.len(), cell, unit, area.cut_top(height), frame);
    for (node, at) in frontier::next_in_line(search, spots.len()).into_iter().zip(spots) {
        tiles.state(node.state, Look::Frontier, at, &mut frame.canvas);
        tiles.caption(&tile::costs(search.strategy, node), at, small(tiles), &mut frame.canvas);
    }

    let (tiles, spots) = row(text::LAB_EXPLORED, search.steps_taken(), cell, unit, area, frame);
    for ((index, node), at) in search.explored.iter().enumerate().rev().zip(spots) {
        let look = if index + 1 == search.steps_taken() { Look::InHand } else { Look::Explored };
        tiles.state(node.state, look, at, &mut frame.canvas);
        tiles.caption(&format!("#{}", index + 1), at, small(tiles).coloured(FADED_INK), &mut frame.canvas);
    }
}

fn cell_width(search: &Search) -> f32 {
    let tile = Tiles { puzzle: search.problem, scale: 1.0 }.size().x + 12.0;
    if search.strategy == Strategy::AStar { tile.max(76.0) } else { tile }
}

/// Writes a row's name. Returns the middles of as many of its `count` states as fit, and says how many do not.
fn row(
    name: Phrase,
    count: usize,
    cell: f32,
    unit: Tiles,
    mut area: Rect,
    frame: &mut Frame,
) -> (Tiles, Vec<Vec2>) {
    let full_scale = (area.h / CELL).min(1.0);
    let mut label = area.cut_left(104.0 * full_scale.min(area.w / 560.0).max(0.66));
    label.w -= 6.0;
    let style = Style::body(17.0 * full_scale.max(0.7));
    frame.canvas.write(&frame.say(name), label.cut_top(0.36 * area.h), style);
    frame.canvas.write(&count.to_string(), label.cut_top(0.3 * area.h), style.coloured(FADED_INK));

    let scale = (area.w / (count as f32 * cell)).max(SMALLEST_SCALE).min(full_scale);
    let (tiles, cell) = (Tiles { scale, ..unit }, cell * scale);
    let room = (area.w / cell + 0.01) as usize;
    let listed = if count > room { room.saturating_sub(1) } else { count };
    let spot = |index: usize| area.point() + vec2((index as f32 + 0.5) * cell, tiles.size().y / 2.0 + 4.0);
    if listed < count {
        frame.canvas.draw_text(&format!("+{}", count - listed), spot(listed), style.centred());
    }
    (tiles, (0..listed).map(spot).collect())
}

/// The quiz's frontier, to press, in an order that tells nothing.
pub fn answers(shown: &Shown, mut area: Rect, ui: &mut Ui<LabCommand>) {
    let search = shown.search;
    if search.is_over() {
        return;
    }
    let places = frontier::shuffled_places(search);
    let heading = area.cut_top(24.0);
    area.cut_top(6.0);
    let room_at = |scale: f32| (area.size() / (vec2(cell_width(search), CELL) * scale)).floor();
    let scales = [1.25, 1.0, 0.85, 0.72];
    let fits = |scale: &f32| room_at(*scale).element_product() as usize >= places.len();
    let tiles = Tiles { puzzle: search.problem, scale: scales.into_iter().find(fits).unwrap_or(0.72) };
    let (cell, room) = (vec2(cell_width(search), CELL) * tiles.scale, room_at(tiles.scale));
    let hidden = places.len().saturating_sub(room.element_product() as usize) as u32;
    let words: Phrase = if hidden > 0 { text::QUIZ_ASK_MORE.with([hidden]) } else { text::QUIZ_ASK };
    ui.frame.canvas.write(&ui.frame.say(words), heading, Style::body(16.0));
    for (index, &place) in places.iter().enumerate().take(room.element_product() as usize) {
        let (column, row) = (index % room.x as usize, index / room.x as usize);
        let at = area.point() + vec2(column as f32 + 0.5, row as f32 + 0.42) * cell;
        let node = search.frontier[place];
        tiles.offer("frontier", shown, place, Rect::around(at, (cell - 2.0).max(Vec2::splat(TOUCH))), ui);
        tiles.state(node.state, Look::Frontier, at, &mut ui.frame.canvas);
        let style = Style::body(16.0 * tiles.scale);
        tiles.caption(&tile::costs(search.strategy, node), at, style, &mut ui.frame.canvas);
    }
}
