//! Reads the command line. A game's options come from the catalogue, so none is named here.

use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::problem::{Problem, printable};
use lexopt::{Arg, Parser, ValueExt};
use std::ffi::OsString;
use std::io;

pub enum Failure {
    Usage(String),
    Output(io::Error),
}

#[derive(Default)]
pub struct Arguments {
    pub link: Link,
    pub expect: Option<Link>,
    /// Flags that take no value, without their dashes.
    pub switches: Vec<String>,
    /// Flags of one command that take a value, such as `--out FILE`.
    values: Vec<(String, String)>,
    pub operands: Vec<OsString>,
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

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(printable(&error.to_string(), 100) + "; see --help")
    }
}

impl Arguments {
    /// `flags` are the command's own. One that ends in `=` takes a value.
    pub fn parse(words: &[OsString], flags: &[&str], games: Catalogue) -> Result<Self, Failure> {
        let mut parsed = Self::default();
        let mut parser = Parser::from_args(words);
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Value(operand) => parsed.operands.push(operand),
                Arg::Short('h') => parsed.switches.push("help".into()),
                Arg::Short(_) => return Err(argument.unexpected().into()),
                Arg::Long(name) if flags.contains(&name) => parsed.switches.push(name.into()),
                Arg::Long(name) if flags.contains(&format!("{name}=").as_str()) => {
                    let name = name.to_owned();
                    parsed.values.push((name, parser.value()?.string()?));
                }
                Arg::Long(name) => {
                    let name = name.to_owned();
                    parsed.set(&name, value(&mut parser), games)?;
                }
            }
        }
        parsed.link.check(games)?;
        Ok(parsed)
    }

    fn set(&mut self, name: &str, value: Option<String>, games: Catalogue) -> Result<(), Failure> {
        // `--help off` is an option of the game; alone it asks for the manual.
        if name == "help" && value.is_none() {
            self.switches.push("help".into());
        } else if name == "expect" {
            self.expect = Some(Link::parse(&value.unwrap_or_default(), games)?);
        } else if !self.link.set(name, &value.unwrap_or_default(), games)? {
            return Err(Failure::Usage(format!(
                "there is no option --{} here; see --help",
                printable(name, 40)
            )));
        }
        Ok(())
    }

    pub fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    pub fn value(&self, flag: &str) -> Option<&str> {
        self.values.iter().rfind(|(name, _)| name == flag).map(|(_, value)| value.as_str())
    }

    pub fn refuse_operands(&self) -> Result<(), Failure> {
        let stray = match self.operands.first() {
            Some(word) => printable(&word.to_string_lossy(), 40),
            None if self.expect.is_some() => "--expect".into(),
            None => return Ok(()),
        };
        Err(Failure::Usage(format!("did not expect \"{stray}\"; see --help")))
    }
}

/// What follows an option's `=`, or else the next word, unless that is another option.
fn value(parser: &mut Parser) -> Option<String> {
    let is_a_value = |word: &std::ffi::OsStr| !word.to_string_lossy().starts_with("--");
    let word = parser.optional_value().or_else(|| parser.try_raw_args()?.next_if(is_a_value))?;
    Some(word.to_string_lossy().into_owned())
}
