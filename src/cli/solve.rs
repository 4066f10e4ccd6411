//! `solve`: a shortest solution in words or JSON, or the state graph for Graphviz.

use super::arguments::{Arguments, Failure};
use crate::engine::options::SEED;
use crate::engine::search::Strategy;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::plan::{Mode, Plan};
use crate::games::crossing::problem::{Node, Search, new_search};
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
    let plan = Plan::read(options).map_err(Problem::Clash)?;
    let Settings { puzzle, deal, .. } = plan.settings();
    if deal.is_some() && options.given(&SEED).is_none() {
        return Err(Failure::Usage("--deal needs --seed, to say which deal".into()));
    }
    if arguments.link.needs_student() {
        return Err(Failure::Usage("--student needs the ID itself here".into()));
    }
    let graph = Graph::search(puzzle);
    let search = match plan.mode {
        Mode::River => None,
        Mode::Lab(strategy) | Mode::Quiz(strategy) => Some(new_search(puzzle, strategy).finished()),
    };
    match (arguments.has("json"), arguments.has("dot")) {
        (true, true) => return Err(Failure::Usage("give --json or --dot, not both".into())),
        (true, _) => json(puzzle, &graph, search.as_ref(), out)?,
        (_, true) if search.is_some() => {
            return Err(Failure::Usage("--dot draws the whole graph, so it takes no --search".into()));
        }
        (_, true) => dot(puzzle, &graph, out)?,
        _ => words(puzzle, &graph, search.as_ref(), out)?,
    }
    Ok(())
}

/// Each load and the state that it leads to: those that `search` found, or else a shortest solution.
fn solution(graph: &Graph, search: Option<&Search>) -> Option<Vec<(Crowd, State)>> {
    graph.goal?;
    Some(match search {
        Some(search) => search.path().iter().filter_map(|node| Some((node.parent?.1, node.state))).collect(),
        None => graph.solution().map(|(load, node)| (load, graph.nodes[node].state)).collect(),
    })
}

/// Breadth-first and depth-first search use no estimate.
fn h(search: &Search, node: &Node) -> u32 {
    if matches!(search.strategy, Strategy::Greedy | Strategy::AStar) { node.h } else { 0 }
}

fn json(puzzle: Puzzle, graph: &Graph, search: Option<&Search>, out: &mut dyn Write) -> io::Result<()> {
    let Crowd { priests, devils, priest_rowers, devil_rowers } = puzzle.everyone;
    let load = |load: Crowd| Load {
        priests: load.priests,
        devils: load.devils,
        priest_rowers: puzzle.oars_matter().then_some(load.priest_rowers),
        devil_rowers: puzzle.oars_matter().then_some(load.devil_rowers),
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

fn words(puzzle: Puzzle, graph: &Graph, search: Option<&Search>, out: &mut dyn Write) -> io::Result<()> {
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
    if let Some(search) = search {
        expansions(search, out)?;
    }
    let (Some(fewest), Some(solution)) = (graph.fewest_crossings(), solution(graph, search)) else {
        return writeln!(out, "There is no solution.");
    };
    if search.is_some() {
        write!(out, "Crossings of the path found: {}. ", solution.len())?;
    }
    writeln!(out, "Fewest crossings: {fewest}. Shortest solutions: {}.\n", graph.solutions())?;
    let margin = " 1.  over   ".len() + heads(puzzle, Crowd::default()).len();
    writeln!(out, "{:margin$}{}", "", picture(puzzle, puzzle.first_state()))?;
    for (number, (load, state)) in (1..).zip(solution) {
        let way = if state.boat == Side::Goal { "over" } else { "back" };
        writeln!(out, "{number:>2}. {} {way}   {}", heads(puzzle, load), picture(puzzle, state))?;
    }
    Ok(())
}

fn expansions(search: &Search, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\nStates expanded: {}. Largest frontier: {}.\n",
        search.steps_taken(),
        search.largest_frontier
    )?;
    for (number, node) in (1..).zip(&search.explored) {
        writeln!(
            out,
            "{number:>2}. {}   g={} h={}",
            picture(search.problem, node.state),
            node.g,
            h(search, node)
        )?;
    }
    writeln!(out)
}

fn dot(puzzle: Puzzle, graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "graph crossing {{\n  node [shape=box, style=rounded];")?;
    for (index, node) in graph.nodes.iter().enumerate() {
        let rim = if index == 0 || Some(index) == graph.goal { ", peripheries=2" } else { "" };
        writeln!(out, "  s{index} [label=\"{}\"{rim}];", picture(puzzle, node.state))?;
        for (load, next) in graph.moves(index).into_iter().filter(|&(_, next)| next > index) {
            let is_shortest = graph.is_a_shortest_move(index, next);
            let weight = if is_shortest { ", penwidth=3" } else { "" };
            writeln!(out, "  s{index} -- s{next} [label=\" {}\"{weight}];", heads(puzzle, load))?;
        }
    }
    writeln!(out, "}}")
}
