//! The panel's edges. Most are thin, those on shortest paths are wide, and those that the player took are widest.

use super::diagram::Diagram;
use crate::games::crossing::solver::Graph;
use crate::graphics::colour::{GOLD, INK, PAPER};
use crate::graphics::frame::Canvas;

/// With more edges than this, only the current state's edges are bold.
const MOST_BOLD_EDGES: usize = 100;
/// With more edges than this, even faint lines would fill the panel, so they are left out.
const MOST_FAINT_EDGES: usize = 3000;

/// Each edge is the indexes of two nodes. The list is empty if there are too many to draw.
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

    /// `path` is the nodes that the player has been through.
    pub fn draw(&self, graph: &Graph, path: &[usize], diagram: &Diagram, canvas: &mut Canvas) {
        // A node with a lower index is nearer to the start.
        let mut join = |a: usize, b: usize, stroke| diagram.draw_edge(a.min(b), a.max(b), stroke, canvas);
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
