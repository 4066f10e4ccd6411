//! Starts a program that has no commands, such as a student's own game. Our program starts in `cli`.

use super::{Platform, open_window};
use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::shell::app::App;
use lexopt::{Arg, Parser, ValueExt};
use std::process::ExitCode;

const OPTIONS: &str = "Options: --lang en|zh, --sound on|off, --xray on|off, --seed NUMBER, --replay CODE";

/// Runs `main_loop` in a window. The program's arguments are the options of a link, such as `--lang zh`.
pub fn start(games: Catalogue, main_loop: impl AsyncFnOnce(App, Platform) + 'static) -> ExitCode {
    match read_options(games).and_then(|link| open_window(games, link, main_loop).map_err(describe)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}\n{OPTIONS}");
            ExitCode::from(2)
        }
    }
}

fn read_options(games: Catalogue) -> Result<Link, lexopt::Error> {
    let mut link = Link::default();
    let mut parser = Parser::from_env();
    while let Some(argument) = parser.next()? {
        let name = match argument {
            Arg::Long(name) if games.has_name(name) => name.to_owned(),
            _ => return Err(argument.unexpected()),
        };
        link.set(&name, &parser.value()?.string()?, games).map_err(describe)?;
    }
    Ok(link)
}

fn describe(problem: Problem) -> lexopt::Error {
    problem.describe(Language::En).into()
}
