//! `solve`: a shortest solution in words or JSON, or the state graph for Graphviz.

use super::arguments::{Arguments, Failure};
use crate::games::crossing::rules::{Crowd, Puzzle, Side, State};
use crate::games::crossing::settings::Settings;
use crate::games::crossing::solver::Graph;
use crate::shell::problem::Problem;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Answer {
    crossings: Option<u32>,
    solutions: u64,
    states: usize,
    moves: Vec<Crowd>,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    arguments.refuse_operands()?;
    let puzzle = Settings::read(&arguments.link.options).map_err(Problem::Clash)?.puzzle;
    let graph = Graph::search(puzzle);
    match (arguments.has("json"), arguments.has("dot")) {
        (true, true) => return Err(Failure::Usage("give --json or --dot, not both".into())),
        (true, _) => {
            let (crossings, solutions, states) =
                (graph.fewest_crossings(), graph.solutions(), graph.nodes.len());
            let moves = graph.solution().map(|(load, _)| load).collect();
            serde_json::to_writer(&mut *out, &Answer { crossings, solutions, states, moves })
                .map_err(io::Error::from)?;
            writeln!(out)?;
        }
        (_, true) => dot(puzzle, &graph, out)?,
        _ => words(puzzle, &graph, out)?,
    }
    Ok(())
}

fn heads(crowd: Crowd) -> String {
    format!("{}P {}D", crowd.priests, crowd.devils)
}

/// The left bank, the boat at its side of the river, and the right bank.
fn picture(puzzle: Puzzle, state: State) -> String {
    let river = if state.boat == Side::Start { "~~~B" } else { "B~~~" };
    format!("{} {river} {}", heads(puzzle.crowd_on(Side::Goal, state)), heads(state.on_start))
}

fn words(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (Crowd { priests, devils }, states) = (puzzle.everyone, graph.nodes.len());
    writeln!(
        out,
        "Priests (P): {priests}. Devils (D): {devils}. Seats: {}. Reachable states: {states}.",
        puzzle.seats
    )?;
    let Some(fewest) = graph.fewest_crossings() else { return writeln!(out, "There is no solution.") };
    writeln!(out, "Fewest crossings: {fewest}. Shortest solutions: {}.\n", graph.solutions())?;
    writeln!(out, "{:17}{}", "", picture(puzzle, puzzle.first_state()))?;
    for (number, (load, node)) in (1..).zip(graph.solution()) {
        let state = graph.nodes[node].state;
        let way = if state.boat == Side::Goal { "over" } else { "back" };
        writeln!(out, "{number:>2}. {} {way}   {}", heads(load), picture(puzzle, state))?;
    }
    Ok(())
}

fn dot(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "graph crossing {{\n  node [shape=box, style=rounded];")?;
    for (index, node) in graph.nodes.iter().enumerate() {
        let rim = if index == 0 || Some(index) == graph.goal { ", peripheries=2" } else { "" };
        writeln!(out, "  s{index} [label=\"{}\"{rim}];", picture(puzzle, node.state))?;
        for &(load, next) in node.moves.iter().filter(|&&(_, next)| next > index) {
            let is_shortest = graph.is_a_shortest_move(index, next);
            let weight = if is_shortest { ", penwidth=3" } else { "" };
            writeln!(out, "  s{index} -- s{next} [label=\" {}\"{weight}];", heads(load))?;
        }
    }
    writeln!(out, "}}")
}
