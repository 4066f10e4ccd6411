//! Where the states go: a row for each distance from the start.

use crate::engine::{Vec2, vec2};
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
    pub places: Vec<Vec2>,
    /// From the middle of the first node to that of the last, across and down.
    pub extent: Vec2,
}

impl GraphLayout {
    pub fn new(graph: &Graph, oars_matter: bool) -> Self {
        let size = if oars_matter { NODE_WITH_OARS } else { NODE };
        let pitch = size + SPACE;
        let mut layout = Self { node: size, pitch, places: Vec::new(), extent: Vec2::ZERO };
        for layer in graph.nodes.chunk_by(|a, b| a.from_start == b.from_start) {
            let width = (layer.len() - 1) as f32;
            for node in layer {
                // Alike states side by side keep the edges short.
                let rank = layer.iter().filter(|other| other.state.on_start < node.state.on_start).count();
                layout.places.push(vec2(rank as f32 - width / 2.0, node.from_start as f32) * pitch);
            }
            layout.extent = layout.extent.max(vec2(width, layer[0].from_start as f32) * pitch);
        }
        layout
    }
}
