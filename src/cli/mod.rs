//! The command line: options for a window, or a command that needs none.

mod solve;
mod verify;

use crate::engine::texts::Language;
use crate::platform::native;
use crate::shell::link::Link;
use crate::shell::problem::{Problem, printable};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

const HELP: &str = include_str!("help.txt");
const NOTICES: &str = include_str!("../../NOTICES.txt");

enum Failure {
    Usage(String),
    Output(io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Usage(problem.describe(Language::En))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

#[derive(Default)]
struct Arguments {
    link: Link,
    expect: Option<Link>,
    /// Flags that take no value, without their dashes.
    switches: Vec<String>,
    operands: Vec<OsString>,
}

impl Arguments {
    fn parse(words: Vec<OsString>, switches: &[&str]) -> Result<Self, Failure> {
        let mut parsed = Self::default();
        let mut words = words.into_iter().peekable();
        while let Some(word) = words.next() {
            let Some(flag) =
                word.to_str().and_then(|word| word.strip_prefix("--").or((word == "-h").then_some("help")))
            else {
                parsed.operands.push(word);
                continue;
            };
            if switches.contains(&flag) {
                parsed.switches.push(flag.into());
                continue;
            }
            let mut next = || {
                words
                    .next_if(|next| !next.to_string_lossy().starts_with("--"))
                    .map(|next| next.to_string_lossy().into_owned())
            };
            match flag
                .split_once('=')
                .map_or_else(|| (flag, next()), |(name, value)| (name, Some(value.into())))
            {
                // `--help off` is an option of the game; alone it asks for the manual.
                ("help", None) => parsed.switches.push("help".into()),
                ("expect", link) => parsed.expect = Some(Link::parse(&link.unwrap_or_default())?),
                (name, value) if parsed.link.set(name, value.as_deref().unwrap_or_default())? => {}
                (name, _) => {
                    return Err(Failure::Usage(format!(
                        "there is no option --{} here; see --help",
                        printable(name, 40)
                    )));
                }
            }
        }
        Ok(Self { link: parsed.link.clone().checked()?, ..parsed })
    }

    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn refuse_operands(&self) -> Result<(), Failure> {
        let stray = self.operands.first().map(|word| printable(&word.to_string_lossy(), 40));
        match stray.or(self.expect.as_ref().map(|_| "--expect".into())) {
            Some(word) => Err(Failure::Usage(format!("did not expect \"{word}\"; see --help"))),
            None => Ok(()),
        }
    }
}

pub fn run(words: Vec<OsString>) -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout());
    match dispatch(words, &mut out).and_then(|code| Ok(out.flush().map(|()| code)?)) {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::FAILURE,
        Err(failure) => {
            match failure {
                Failure::Usage(message) => eprintln!("priests-and-ufos: {message}"),
                Failure::Output(error) => eprintln!("priests-and-ufos: cannot write: {error}"),
            }
            ExitCode::from(2)
        }
    }
}

type Command = fn(&Arguments, &mut dyn Write) -> Result<ExitCode, Failure>;

fn dispatch(mut words: Vec<OsString>, out: &mut dyn Write) -> Result<ExitCode, Failure> {
    let (command, switches, named): (Command, &[&str], bool) =
        match words.first().and_then(|word| word.to_str()) {
            Some("solve") => (solve::run, &["json", "dot"], true),
            Some("verify") => (verify::run, &["json"], true),
            _ => (play, &["version", "licences", "licenses"], false),
        };
    let arguments = Arguments::parse(words.split_off(named.into()), switches)?;
    if arguments.has("help") {
        write!(out, "{HELP}")?;
        return Ok(ExitCode::SUCCESS);
    }
    command(&arguments, out)
}

fn play(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode, Failure> {
    arguments.refuse_operands()?;
    match arguments.switches.first().map(String::as_str) {
        Some("version") => writeln!(out, "{} {}", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"))?,
        Some(_) => write!(out, "{NOTICES}")?,
        None => native::run(arguments.link.clone())?,
    }
    Ok(ExitCode::SUCCESS)
}
