//! `solve`: a shortest solution in words or JSON, or the state graph for Graphviz.

use super::arguments::{Arguments, Failure};
use crate::engine::options::SEED;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::settings::Settings;
use crate::games::crossing::solver::Graph;
use crate::shell::problem::Problem;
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
}

/// Rowers are left out where everyone is one.
#[derive(Serialize)]
struct Load {
    priests: u32,
    devils: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    priest_rowers: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    devil_rowers: Option<u32>,
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    arguments.refuse_operands()?;
    let options = &arguments.link.options;
    let Settings { puzzle, deal, .. } = Settings::read(options).map_err(Problem::Clash)?;
    if deal.is_some() && options.given(&SEED).is_none() {
        return Err(Failure::Usage("--deal needs --seed, to say which deal".into()));
    }
    let graph = Graph::search(puzzle);
    match (arguments.has("json"), arguments.has("dot")) {
        (true, true) => return Err(Failure::Usage("give --json or --dot, not both".into())),
        (true, _) => json(puzzle, &graph, out)?,
        (_, true) => dot(puzzle, &graph, out)?,
        _ => words(puzzle, &graph, out)?,
    }
    Ok(())
}

fn json(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = puzzle.everyone;
    let load = |(load, _): (Crowd, usize)| Load {
        priests: load.priests,
        devils: load.devils,
        priest_rowers: puzzle.oars_matter().then_some(load.priest_rowers),
        devil_rowers: puzzle.oars_matter().then_some(load.devil_rowers),
    };
    let answer = Answer {
        puzzle: json!({
            "priests": priests,
            "devils": devils,
            "seats": puzzle.seats,
            "priest_rowers": priest_rowers,
            "devil_rowers": devil_rowers,
        }),
        crossings: graph.fewest_crossings(),
        solutions: graph.solutions(),
        states: graph.nodes.len(),
        moves: graph.solution().map(load).collect(),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}

fn heads(puzzle: Puzzle, crowd: Crowd) -> String {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = crowd;
    if puzzle.oars_matter() {
        format!("{priests}P({priest_rowers}) {devils}D({devil_rowers})")
    } else {
        format!("{priests}P {devils}D")
    }
}

/// The left bank, the boat at its side of the river, and the right bank.
fn picture(puzzle: Puzzle, state: State) -> String {
    let river = if state.boat == Side::Start { "~~~B" } else { "B~~~" };
    format!("{} {river} {}", heads(puzzle, puzzle.crowd_on(Side::Goal, state)), heads(puzzle, state.on_start))
}

fn words(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (Crowd { priests, devils, priest_rowers, devil_rowers }, states) =
        (puzzle.everyone, graph.nodes.len());
    writeln!(
        out,
        "Priests (P): {priests}. Devils (D): {devils}. Seats: {}. Reachable states: {states}.",
        puzzle.seats
    )?;
    if puzzle.oars_matter() {
        writeln!(
            out,
            "Rowers, shown in brackets: {priest_rowers} of the priests, {devil_rowers} of the devils."
        )?;
    }
    let Some(fewest) = graph.fewest_crossings() else { return writeln!(out, "There is no solution.") };
    writeln!(out, "Fewest crossings: {fewest}. Shortest solutions: {}.\n", graph.solutions())?;
    let margin = " 1.  over   ".len() + heads(puzzle, Crowd::default()).len();
    writeln!(out, "{:margin$}{}", "", picture(puzzle, puzzle.first_state()))?;
    for (number, (load, node)) in (1..).zip(graph.solution()) {
        let state = graph.nodes[node].state;
        let way = if state.boat == Side::Goal { "over" } else { "back" };
        writeln!(out, "{number:>2}. {} {way}   {}", heads(puzzle, load), picture(puzzle, state))?;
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
            writeln!(out, "  s{index} -- s{next} [label=\" {}\"{weight}];", heads(puzzle, load))?;
        }
    }
    writeln!(out, "}}")
}
