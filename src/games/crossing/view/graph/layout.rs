//! Where the states go: a row for each distance from the start.

use crate::engine::{Vec2, vec2};
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::solver::Graph;

const NODE: Vec2 = Vec2::new(88.0, 44.0);
/// It has room to count the rowers too.
const NODE_WITH_OARS: Vec2 = Vec2::new(124.0, 44.0);
pub const SPACE: Vec2 = Vec2::new(14.0, 22.0);

pub struct GraphLayout {
    /// The size of a node, and the step from one to the next.
    pub node: Vec2,
    pub pitch: Vec2,
    /// The middle of each node, with the start at the origin.
    pub spots: Vec<Vec2>,
    /// From the middle of the first node to that of the last, across and down.
    pub extent: Vec2,
}

impl GraphLayout {
    pub fn new(puzzle: Puzzle, graph: &Graph) -> Self {
        let node = if puzzle.oars_matter() { NODE_WITH_OARS } else { NODE };
        let pitch = node + SPACE;
        let rows = rows(puzzle, graph);
        let mut layout = Self { node, pitch, spots: vec![Vec2::ZERO; graph.nodes.len()], extent: Vec2::ZERO };
        for (depth, row) in rows.iter().enumerate() {
            let width = (row.len() - 1) as f32;
            for (column, &place) in row.iter().enumerate() {
                layout.spots[place] = vec2(column as f32 - width / 2.0, depth as f32) * pitch;
            }
            layout.extent = layout.extent.max(vec2(width, depth as f32) * pitch);
        }
        layout
    }
}

/// The nodes of each row, in the order of their crowds. Alike states side by side keep the edges short.
fn rows(puzzle: Puzzle, graph: &Graph) -> Vec<Vec<usize>> {
    let farthest = graph.nodes[graph.nodes.len() - 1].from_start;
    let mut rows = vec![Vec::new(); farthest as usize + 1];
    for on_start in puzzle.everyone.parts(puzzle.everyone.size()) {
        for boat in [Side::Start, Side::Goal] {
            if let Some(place) = graph.find(State { on_start, boat }) {
                rows[graph.nodes[place].from_start as usize].push(place);
            }
        }
    }
    rows
}
