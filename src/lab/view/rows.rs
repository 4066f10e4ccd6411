//! Gives each node of the search tree its row.

use crate::games::crossing::problem::Node;

/// Children are in the order of their parents, so no edges cross. Children of one parent are oldest first.
pub fn rows(nodes: &[Node]) -> Vec<usize> {
    let mut children = vec![Vec::new(); nodes.len()];
    for (child, node) in nodes.iter().enumerate() {
        if let Some((parent, _)) = node.parent {
            children[parent].push(child);
        }
    }
    let mut rows = vec![0; nodes.len()];
    let mut column = vec![0];
    while !column.is_empty() {
        let (mut next_column, mut free_row) = (Vec::new(), 0);
        for parent in column {
            let family = &mut children[parent];
            radsort::sort_by_key(family, |&child| nodes[child].number);
            if !family.is_empty() {
                // The last child is level with its parent, if there is room.
                free_row = usize::max(free_row, usize::saturating_sub(rows[parent] + 1, family.len()));
            }
            for &child in family.iter() {
                rows[child] = free_row;
                free_row += 1;
                next_column.push(child);
            }
        }
        column = next_column;
    }
    rows
}
