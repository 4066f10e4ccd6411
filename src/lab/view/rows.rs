//! Gives each node of the lab's tree its row. Its column is its g.

use crate::games::crossing::problem::{Node, Search};

pub struct Placed {
    pub node: Node,
    pub row: usize,
}

/// Explored nodes come first, in their order, and then the frontier.
/// Children keep the order of their parents, so that no lines cross.
pub fn place_all(search: &Search) -> Vec<Placed> {
    let nodes = search.explored.iter().chain(&search.frontier);
    let mut placed: Vec<Placed> = nodes.map(|&node| Placed { node, row: 0 }).collect();
    let children = children(&placed);
    let mut column = vec![0];
    while !column.is_empty() {
        let (mut next_column, mut free_row) = (Vec::new(), 0);
        for parent in column {
            let family = &children[parent];
            if family.is_empty() {
                continue;
            }
            // A family ends level with its parent, where there is room.
            free_row = free_row.max((placed[parent].row + 1).saturating_sub(family.len()));
            for &child in family {
                placed[child].row = free_row;
                free_row += 1;
                next_column.push(child);
            }
        }
        column = next_column;
    }
    placed
}

/// The children of each node, in the order in which they were added, which is that of their loads.
fn children(placed: &[Placed]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::<usize>::new(); placed.len()];
    for (child, Placed { node, .. }) in placed.iter().enumerate() {
        if let Some((parent, _)) = node.parent {
            let older =
                children[parent].partition_point(|&sibling| placed[sibling].node.parent < node.parent);
            children[parent].insert(older, child);
        }
    }
    children
}
