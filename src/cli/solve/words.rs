//! The default output of `solve`: text for a person to read.

use super::found::{h, solution};
use super::picture::{crowd_text, picture};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::problem::Search;
use crate::games::crossing::rules::{Puzzle, Side};
use crate::games::crossing::solver::Graph;
use std::io::{self, Write};

pub fn write(puzzle: Puzzle, graph: &Graph, search: Option<&Search>, out: &mut dyn Write) -> io::Result<()> {
    let (Crowd { priests, devils, priest_rowers, devil_rowers }, states) =
        (puzzle.everyone, graph.nodes.len());
    writeln!(
        out,
        "Priests (P): {priests}. Devils (D): {devils}. Seats: {}. Reachable states: {states}.",
        puzzle.seats
    )?;
    if puzzle.limits_rowers() {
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
    let margin = " 1.  over   ".len() + crowd_text(puzzle, Crowd::default()).len();
    writeln!(out, "{:margin$}{}", "", picture(puzzle, puzzle.first_state()))?;
    for (number, (load, state)) in (1..).zip(solution) {
        let way = if state.boat == Side::Goal { "over" } else { "back" };
        writeln!(out, "{number:>2}. {} {way}   {}", crowd_text(puzzle, load), picture(puzzle, state))?;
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
