//! The graph's edges. Plain ones are thin, those of shortest paths broad, and those walked broadest.

use crate::engine::{Rect, Vec2};
use crate::games::crossing::solver::Graph;
use crate::graphics::colour::{GOLD, INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;

/// With more edges than this, only those of the current state are drawn boldly.
const MOST_BOLD_EDGES: usize = 100;
/// With more than this, the faint ones would fill the panel, and are left out.
const MOST_FAINT_EDGES: usize = 3000;

/// Each edge joins the places of two nodes. There are none if they are too many to draw.
pub struct Edges(Vec<(usize, usize)>);

impl Edges {
    pub fn new(graph: &Graph) -> Self {
        let mut edges = Vec::new();
        for from in 0..graph.nodes.len() {
            for (_, to) in graph.moves(from) {
                if from < to {
                    edges.push((from, to));
                }
            }
            if edges.len() > MOST_FAINT_EDGES {
                return Self(Vec::new());
            }
        }
        Self(edges)
    }

    /// Joins the nodes, each from the foot of one to the head of the next.
    pub fn draw(
        &self,
        graph: &Graph,
        path: &[usize],
        spot: &dyn Fn(usize) -> Vec2,
        node_height: f32,
        window: Rect,
        frame: &mut Frame,
    ) {
        let mut join = |a: usize, b: usize, (width, colour)| {
            let half = Vec2::Y * (node_height / 2.0 - 1.0).max(0.0);
            let (top, bottom) = (spot(a.min(b)) + half, spot(a.max(b)) - half);
            if Rect::around(top.midpoint(bottom), (top - bottom).abs()).overlaps(&window) {
                frame.canvas.line(top, bottom, width, colour);
            }
        };
        let stroke = |from, to, is_bold| match (graph.is_a_shortest_move(from, to), is_bold) {
            (true, true) => (3.5, GOLD.mix(INK, 0.12)),
            (false, true) => (1.5, PAPER.mix(INK, 0.55)),
            (true, false) => (1.0, PAPER.mix(GOLD, 0.45)),
            (false, false) => (1.0, PAPER.mix(INK, 0.07)),
        };
        for &(from, to) in &self.0 {
            join(from, to, stroke(from, to, self.0.len() <= MOST_BOLD_EDGES));
        }
        let here = path[path.len() - 1];
        for (_, to) in graph.moves(here) {
            join(here, to, stroke(here, to, true));
        }
        for pair in path.windows(2) {
            join(pair[0], pair[1], (6.0, INK));
        }
    }
}
