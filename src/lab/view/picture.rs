//! The lab's tree in one frame: a column for each g, and a line from each state to its parent.

use super::rows::Placed;
use super::shown::{Activity, Shown};
use super::tile;
use super::tile::{Look, Tiles};
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::colour::{Colour, FADED_INK, GOLD, INK, JADE, PAPER, VERMILION};
use crate::graphics::frame::Canvas;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::ui::Ui;
use crate::lab::command::LabCommand;
use crate::lab::frontier;

/// Below this scale nobody could read a state, so it is a plain mark.
pub const READABLE_SCALE: f32 = 0.3;
/// The least scale of the ruler's numbers.
const SMALLEST_NUMBERS: f32 = 0.55;

/// All is in the screen's units.
pub struct Picture<'a> {
    pub shown: &'a Shown<'a>,
    pub placed: Vec<Placed>,
    pub tiles: Tiles,
    pub window: Rect,
    /// The middle of the first state.
    pub start: Vec2,
    /// From one column to the next, and one row to the next.
    pub pitch: Vec2,
}

impl Picture<'_> {
    fn spot(&self, place: usize) -> Vec2 {
        let Placed { node, row } = &self.placed[place];
        self.start + vec2(node.g as f32, *row as f32) * self.pitch
    }

    pub fn draw_ruler(&self, ruler: Rect, usual_scale: f32, canvas: &mut Canvas) {
        let scale = (1.6 * self.tiles.scale).max(SMALLEST_NUMBERS).min(usual_scale);
        let style = Tiles { scale, ..self.tiles }.style().coloured(FADED_INK).centred();
        let last_g = self.placed.iter().map(|placed| placed.node.g).max().unwrap_or(0);
        let columns_a_number = 1 + (style.width(&format!("g={last_g} ")) / self.pitch.x) as usize;
        for g in (0..=last_g).step_by(columns_a_number) {
            let at = vec2(self.start.x + g as f32 * self.pitch.x, ruler.center().y);
            canvas.draw_text(&format!("g={g}"), at, style);
        }
    }

    /// The way to the state in hand is drawn again, on top.
    pub fn draw_edges(&self, canvas: &mut Canvas) {
        let search = self.shown.search;
        for child in 0..self.placed.len() {
            self.draw_edge(child, 1.5, PAPER.mix(INK, 0.5), canvas);
        }
        let (width, colour) =
            if search.has_found_goal() { (5.0, GOLD.mix(INK, 0.1)) } else { (3.0, VERMILION) };
        let mut child = search.steps_taken().saturating_sub(1);
        while let Some((parent, _)) = self.placed[child].node.parent {
            self.draw_edge(child, width, colour, canvas);
            child = parent;
        }
    }

    fn draw_edge(&self, child: usize, width: f32, colour: Colour, canvas: &mut Canvas) {
        let Some((parent, _)) = self.placed[child].node.parent else { return };
        let half = Vec2::X * self.tiles.size().x / 2.0;
        let (from, to) = (self.spot(parent) + half, self.spot(child) - half);
        if Rect::around(from.midpoint(to), (to - from).abs() + 2.0).overlaps(&self.window) {
            let bend = to - Vec2::X * (self.tiles.load_width() + 2.0 * self.tiles.scale);
            let width = (width * self.tiles.scale).max(width / 2.0).max(1.0);
            canvas.line(from, bend, width, colour);
            canvas.line(bend, to, width, colour);
        }
    }

    /// Makes an answer of each state of the frontier that a finger could press.
    pub fn offer_frontier(&self, ui: &mut Ui<LabCommand>) {
        let search = self.shown.search;
        for place in frontier::shuffled_places(search) {
            let size = self.tiles.size().max(Vec2::splat(TOUCH));
            let area = Rect::around(self.spot(search.steps_taken() + place), size);
            if self.window.holds(area) && self.pitch.y >= TOUCH && self.tiles.scale >= READABLE_SCALE {
                self.tiles.offer("node", self.shown, place, area, ui);
            }
        }
    }

    pub fn draw_nodes(&self, canvas: &mut Canvas) {
        let near = self.window.inset(-self.pitch.x);
        for place in (0..self.placed.len()).filter(|&place| near.contains(self.spot(place))) {
            if self.tiles.scale < READABLE_SCALE {
                self.draw_mark(place, canvas);
            } else {
                self.draw_node(place, canvas);
            }
        }
    }

    fn draw_mark(&self, place: usize, canvas: &mut Canvas) {
        let (colour, least_size) = match self.look(place) {
            Look::Frontier => (JADE, 3.0),
            Look::InHand => (VERMILION, 9.0),
            Look::Explored | Look::ThrownOut => (FADED_INK, 3.0),
        };
        let size = self.tiles.size().max(Vec2::splat(least_size));
        canvas.panel(Rect::around(self.spot(place), size), 0.0, colour);
    }

    fn draw_node(&self, place: usize, canvas: &mut Canvas) {
        let (search, tiles) = (self.shown.search, self.tiles);
        let (node, at) = (self.placed[place].node, self.spot(place));
        let is_explored = place < search.steps_taken();
        tiles.state(node.state, self.look(place), at, canvas);
        if let Some((_, load)) = node.parent {
            tiles.load(load, at, canvas);
        }
        if is_explored {
            tiles.number(place + 1, at, canvas);
        }
        if search.strategy.cost(&node).is_some() {
            let style = tiles.style().coloured(if is_explored { FADED_INK } else { INK });
            tiles.caption(&tile::costs(search.strategy, node), at, style, canvas);
        }
    }

    fn look(&self, place: usize) -> Look {
        let steps_taken = self.shown.search.steps_taken();
        let is_in_hand = match self.shown.activity {
            Activity::Lecture { is_sailing_path: true, .. } => {
                self.placed[place].node.state == self.shown.ferry.state
            }
            _ => place + 1 == steps_taken,
        };
        if is_in_hand {
            Look::InHand
        } else if place < steps_taken {
            Look::Explored
        } else {
            Look::Frontier
        }
    }
}
