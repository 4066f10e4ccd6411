//! `solve --dot`: the state graph, for Graphviz.

use super::picture::{crowd_text, picture};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::solver::Graph;
use std::io::{self, Write};

pub fn write(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "graph crossing {{\n  node [shape=box, style=rounded];")?;
    for (index, node) in graph.nodes.iter().enumerate() {
        let border = if index == 0 || Some(index) == graph.goal { ", peripheries=2" } else { "" };
        writeln!(out, "  s{index} [label=\"{}\"{border}];", picture(puzzle, node.state))?;
        for (load, next) in graph.moves(index).into_iter().filter(|&(_, next)| next > index) {
            let is_shortest = graph.is_a_shortest_move(index, next);
            let weight = if is_shortest { ", penwidth=3" } else { "" };
            writeln!(out, "  s{index} -- s{next} [label=\" {}\"{weight}];", crowd_text(puzzle, load))?;
        }
    }
    writeln!(out, "}}")
}
