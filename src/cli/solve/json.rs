//! `solve --json`. `docs/commands.md` describes the fields.

use super::found::{h, solution};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::{Puzzle, Side};
use crate::games::crossing::solver::Graph;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(Serialize)]
struct Answer {
    puzzle: Value,
    crossings: Option<u32>,
    solutions: u128,
    states: usize,
    moves: Vec<Load>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded: Option<Vec<Expanded>>,
}

/// A state that a search expanded: who is on the start bank, and where the boat is.
#[derive(Serialize)]
struct Expanded {
    #[serde(flatten)]
    on_start: Load,
    boat: &'static str,
    g: u32,
    h: u32,
}

/// The numbers of rowers are left out if everyone can row.
#[derive(Serialize)]
struct Load {
    priests: u32,
    devils: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    priest_rowers: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    devil_rowers: Option<u32>,
}

pub fn write(puzzle: Puzzle, graph: &Graph, search: Option<&Search>, out: &mut dyn Write) -> io::Result<()> {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = puzzle.everyone;
    let load = |load: Crowd| Load {
        priests: load.priests,
        devils: load.devils,
        priest_rowers: puzzle.limits_rowers().then_some(load.priest_rowers),
        devil_rowers: puzzle.limits_rowers().then_some(load.devil_rowers),
    };
    let expanded = |search: &Search| {
        let describe = |node: &Node| Expanded {
            on_start: load(node.state.on_start),
            boat: if node.state.boat == Side::Start { "start" } else { "goal" },
            g: node.g,
            h: h(search, node),
        };
        search.explored.iter().map(describe).collect()
    };
    let solution = solution(graph, search);
    let answer = Answer {
        puzzle: json!({
            "priests": priests,
            "devils": devils,
            "seats": puzzle.seats,
            "priest_rowers": priest_rowers,
            "devil_rowers": devil_rowers,
        }),
        crossings: solution.as_ref().map(|moves| moves.len() as u32),
        solutions: graph.solutions(),
        states: graph.nodes.len(),
        moves: solution.into_iter().flatten().map(|(crowd, _)| load(crowd)).collect(),
        expanded: search.map(expanded),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}
