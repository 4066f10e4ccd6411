//! The command line. It either opens the game in a window, or runs a command that needs no window.

mod arguments;
mod files;
mod grade;
mod manual;
mod solve;
mod verify;

use crate::addons::game::Catalogue;
use crate::platform::{Platform, native};
use crate::replay::link::Link;
use crate::shell::app::App;
use arguments::{Arguments, Failure};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

const NOTICES: &str = include_str!("../../NOTICES.txt");

/// Runs the command that the program's arguments name. If they name none, this runs `main_loop` in a window.
pub fn start(games: Catalogue, main_loop: impl AsyncFnOnce(App, Platform) + 'static) -> ExitCode {
    let message = match run(games, main_loop) {
        Ok(code) => return code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::FAILURE,
        Err(Failure::Output(error)) => format!("cannot write: {error}"),
        Err(Failure::Usage(message)) => message,
    };
    eprintln!("priests-and-ufos: {message}");
    ExitCode::from(2)
}

fn run(games: Catalogue, main_loop: impl AsyncFnOnce(App, Platform) + 'static) -> Result<ExitCode, Failure> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let command = words.first().and_then(|word| word.to_str());
    let arguments = match command {
        Some("solve") => Arguments::parse(&words[1..], &["json", "dot"], games)?,
        Some("verify") => Arguments::parse(&words[1..], &["json"], games)?,
        Some("grade") => Arguments::parse(&words[1..], grade::FLAGS, games)?,
        _ => Arguments::parse(&words, &["version", "licences", "licenses"], games)?,
    };
    let mut out = io::BufWriter::new(io::stdout());
    let mut code = ExitCode::SUCCESS;
    match command {
        _ if arguments.has("help") => manual::write(games, &mut out)?,
        Some("solve") => solve::run(&arguments, &mut out)?,
        Some("verify") => code = verify::run(&arguments, games, &mut out)?,
        Some("grade") => grade::run(&arguments, games, &mut out)?,
        _ => {
            arguments.refuse_operands()?;
            match arguments.switches.first().map(String::as_str) {
                Some("version") => writeln!(out, "{} {}", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"))?,
                Some(_) => write!(out, "{NOTICES}")?,
                None => native::open_window(games, with_student(arguments.link)?, main_loop)?,
            }
        }
    }
    out.flush()?;
    Ok(code)
}

/// With `--student ask`, the terminal asks before the window opens.
fn with_student(link: Link) -> Result<Link, Failure> {
    if !link.needs_student() {
        return Ok(link);
    }
    eprint!("Your student ID: ");
    Ok(link.with_typed_student(&io::stdin().lines().next().and_then(Result::ok).unwrap_or_default())?)
}
