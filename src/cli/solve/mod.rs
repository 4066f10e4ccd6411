//! The `solve` command. It prints a shortest solution as text or JSON, or the state graph for Graphviz.

mod dot;
mod found;
mod json;
mod picture;
mod words;

use super::arguments::{Arguments, Failure};
use crate::addons::options::SEED;
use crate::games::crossing::plan::{Mode, Plan};
use crate::games::crossing::problem::new_search;
use crate::games::crossing::settings::Settings;
use crate::games::crossing::solver::Graph;
use crate::replay::problem::Problem;
use std::io::Write;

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
        (true, _) => json::write(puzzle, &graph, search.as_ref(), out)?,
        (_, true) if search.is_some() => {
            return Err(Failure::Usage("--dot draws the whole graph, so it takes no --search".into()));
        }
        (_, true) => dot::write(puzzle, &graph, out)?,
        _ => words::write(puzzle, &graph, search.as_ref(), out)?,
    }
    Ok(())
}
