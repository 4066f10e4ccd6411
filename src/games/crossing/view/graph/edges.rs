//! The graph's edges. Plain ones are thin, those of shortest paths broad, and those walked broadest.

use crate::engine::colour::{GOLD, INK, PAPER};
use crate::engine::frame::Frame;
use crate::engine::{Rect, Vec2};
use crate::games::crossing::solver::Graph;

/// With more edges than this, only those of the current state are drawn boldly.
const TANGLE: usize = 100;
/// With more than this, the faint ones would fill the panel, and are left out.
const THICKET: usize = 3000;

/// Joins the nodes, each from the foot of one to the head of the next.
pub fn draw(
    graph: &Graph,
    path: &[usize],
    place: &dyn Fn(usize) -> Vec2,
    node_height: f32,
    window: Rect,
    frame: &mut Frame,
) {
    let mut join = |a: usize, b: usize, width, colour| {
        let half = Vec2::Y * (node_height / 2.0 - 1.0).max(0.0);
        let (top, bottom) = (place(a.min(b)) + half, place(a.max(b)) - half);
        if Rect::new(top.x.min(bottom.x), top.y, (top.x - bottom.x).abs(), bottom.y - top.y).overlaps(&window)
        {
            frame.canvas.line(top, bottom, width, colour);
        }
    };
    let edges = || {
        let all = graph
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(from, node)| node.moves.iter().map(move |&(_, to)| (from, to)));
        all.filter(|(from, to)| from < to)
    };
    let (here, count) = (path[path.len() - 1], edges().count());
    let is_tangle = count > TANGLE;
    for is_bold in [false, true].into_iter().filter(|&is_bold| is_bold || count <= THICKET) {
        for (from, to) in edges().filter(|&(from, to)| is_bold == (!is_tangle || from == here || to == here))
        {
            let (width, colour) = match (graph.is_a_shortest_move(from, to), is_bold) {
                (true, true) => (3.5, GOLD.mix(INK, 0.12)),
                (false, true) => (1.5, PAPER.mix(INK, 0.55)),
                (true, false) => (1.0, PAPER.mix(GOLD, 0.45)),
                (false, false) => (1.0, PAPER.mix(INK, 0.07)),
            };
            join(from, to, width, colour);
        }
    }
    for pair in path.windows(2) {
        join(pair[0], pair[1], 6.0, INK);
    }
}
