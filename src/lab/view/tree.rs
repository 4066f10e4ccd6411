//! The search tree: the states that a search has found, with a column for each g and an edge to each parent.

use super::{rows, words};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::{Puzzle, State};
use crate::games::crossing::view::graph::badge::Badge;
use crate::games::crossing::view::graph::diagram::{Diagram, Layout};
use crate::games::crossing::view::graph::tile::{TileLook, Tiles};
use crate::graphics::colour::{FADED_INK, GOLD, INK, PAPER, VERMILION, WHITE};
use crate::graphics::frame::{Canvas, Frame, Graphic};
use crate::graphics::layout::Area;
use crate::graphics::ui::{Pan, PanCommand};

/// The ruler is the line of g values above the tree.
const RULER_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 79.0;
/// The tree shrinks as it grows, but not below this scale.
const SMALLEST_USUAL_SCALE: f32 = 0.68;

pub struct Tree<'a> {
    pub search: &'a Search,
    /// The state to draw in red, if it has been expanded.
    pub current: State,
    pub hides_frontier: bool,
    /// Marks on some states of the frontier, each with the state's index in the frontier.
    pub badges: &'a [(usize, Badge)],
}

impl Tree<'_> {
    /// `scale` is the largest that suits the window.
    pub fn draw(&self, pan: &Pan, scale: f32, mut area: Rect, frame: &mut Frame) {
        let (nodes, explored) = (nodes(self.search), self.search.steps_taken());
        let layout = lay_out(self.search.problem, &nodes);
        frame.canvas.panel(area, 12.0, WHITE.mix(PAPER, 0.45));
        let ruler = area.cut_top(RULER_HEIGHT * scale);
        let diagram = Diagram::begin(&layout, pan, SMALLEST_USUAL_SCALE..=scale, area, frame);
        self.draw_edges(&nodes, &diagram, &mut frame.canvas);
        for index in diagram.visible_states() {
            self.draw_node(index, nodes[index], &diagram, &mut frame.canvas);
        }
        for &(index, badge) in self.badges {
            // The top left corner has no number that the badge could hide.
            badge.draw(diagram.position(explored + index) - diagram.tiles.size() / 2.0, 16.0, frame);
        }
        frame.canvas.graphics.push(Graphic::Clip(Some(ruler)));
        draw_ruler(&nodes, &diagram, scale, ruler, &mut frame.canvas);
        diagram.end(&mut frame.canvas);
    }

    /// The path to the last expanded state is drawn again on top, in colour.
    fn draw_edges(&self, nodes: &[Node], diagram: &Diagram, canvas: &mut Canvas) {
        for (child, node) in nodes.iter().enumerate() {
            if let Some((parent, _)) = node.parent {
                diagram.draw_edge(parent, child, (1.5, PAPER.mix(INK, 0.5)), canvas);
            }
        }
        let stroke = if self.search.has_found_goal() { (5.0, GOLD.mix(INK, 0.1)) } else { (3.0, VERMILION) };
        let mut child = self.search.steps_taken().saturating_sub(1);
        while let Some((parent, _)) = nodes[child].parent {
            diagram.draw_edge(parent, child, stroke, canvas);
            child = parent;
        }
    }

    fn draw_node(&self, index: usize, node: Node, diagram: &Diagram, canvas: &mut Canvas) {
        let is_explored = index < self.search.steps_taken();
        let look = match is_explored {
            true if node.state == self.current => TileLook::Current,
            true => TileLook::Plain,
            false if self.hides_frontier => TileLook::Hidden,
            false => TileLook::Reachable,
        };
        diagram.draw_state(index, node.state, look, canvas);
        if !diagram.is_readable() || look == TileLook::Hidden {
            return;
        }
        let (tiles, centre) = (diagram.tiles, diagram.position(index));
        if let Some((_, load)) = node.parent {
            tiles.draw_load(load, centre, canvas);
        }
        if is_explored {
            let corner = centre - tiles.size() / 2.0 + Vec2::X * 4.0 * tiles.scale;
            tiles.draw_tag(&(index + 1).to_string(), corner, FADED_INK, canvas);
        }
        if self.search.strategy.cost(&node).is_some() {
            let style = tiles.style().coloured(if is_explored { FADED_INK } else { INK });
            tiles.draw_caption(&words::costs(self.search.strategy, node), centre, style, canvas);
        }
    }
}

/// Moves the view a little to the right of `state`, where its children are.
pub fn look_at(search: &Search, state: State, pan: &mut Pan) {
    let nodes = nodes(search);
    if let Some(index) = nodes.iter().position(|node| node.state == state) {
        let position = lay_out(search.problem, &nodes).positions[index];
        pan.execute(PanCommand::LookAt(position + Vec2::X * column_width(search.problem) / 2.0));
    }
}

/// Whether the graph has the shape of the classic's. Such a graph is packed to fit a projector from end to end.
pub fn is_long_and_thin(puzzle: Puzzle) -> bool {
    puzzle.seats <= 2 && puzzle.everyone.priests == puzzle.everyone.devils && !puzzle.limits_rowers()
}

/// The explored nodes come first, so a node's parent is an index into this list.
fn nodes(search: &Search) -> Vec<Node> {
    [&search.explored[..], &search.frontier[..]].concat()
}

fn column_width(puzzle: Puzzle) -> f32 {
    let tiles = Tiles::new(puzzle);
    tiles.size().x + tiles.load_width() + if is_long_and_thin(puzzle) { 8.0 } else { 34.0 }
}

fn lay_out(puzzle: Puzzle, nodes: &[Node]) -> Layout {
    let (tiles, spacing) = (Tiles::new(puzzle), vec2(column_width(puzzle), ROW_HEIGHT));
    let position = |(node, row): (&Node, usize)| vec2(node.g as f32, row as f32) * spacing;
    let margin = tiles.size() / 2.0 + vec2(18.0, 12.0);
    Layout {
        tiles,
        positions: nodes.iter().zip(rows::rows(nodes)).map(position).collect(),
        cell: Rect::new(-margin.x, -margin.y, 2.0 * margin.x, ROW_HEIGHT),
        direction: Vec2::X,
        label_length: tiles.load_width() + 2.0,
    }
}

/// If the columns are too narrow for their numbers, only some columns get one.
fn draw_ruler(nodes: &[Node], diagram: &Diagram, largest_scale: f32, area: Rect, canvas: &mut Canvas) {
    let scale = (1.6 * diagram.tiles.scale).max(0.55).min(largest_scale);
    let style = Tiles { scale, ..diagram.tiles }.style().coloured(FADED_INK).centred();
    let column = |g: u32| diagram.to_screen(Vec2::X * g as f32 * column_width(diagram.tiles.puzzle)).x;
    let last_g = nodes.iter().map(|node| node.g).max().unwrap_or(0);
    let columns_per_number = 1 + (style.width(&format!("g={last_g} ")) / (column(1) - column(0))) as usize;
    for g in (0..=last_g).step_by(columns_per_number) {
        canvas.draw_text(&format!("g={g}"), vec2(column(g), area.center().y), style);
    }
}
