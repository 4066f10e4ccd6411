//! Reads the command line. The games' own options come from the catalogue, so this file does not list them.

use super::files;
use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::problem::{Problem, printable};
use crate::teacher::read::options_in;
use lexopt::{Arg, Parser, ValueExt};
use std::ffi::OsString;
use std::io;
use std::path::Path;

pub enum Failure {
    Usage(String),
    Output(io::Error),
}

#[derive(Default)]
pub struct Arguments {
    pub link: Link,
    pub expect: Option<Link>,
    /// The flags that were given and take no value, without their dashes.
    pub switches: Vec<String>,
    /// The command's own flags that were given with a value, such as `--out FILE`.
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
    /// `flags` are the command's own flags. A flag that ends in `=` takes a value.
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
        // `--help off` sets the game's `help` option. `--help` with no value asks for the manual.
        if name == "help" && value.is_none() {
            self.switches.push("help".into());
        } else if name == "expect" {
            self.expect = Some(assignment(&value.unwrap_or_default(), games)?);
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
        let unexpected = match self.operands.first() {
            Some(word) => printable(&word.to_string_lossy(), 40),
            None if self.expect.is_some() => "--expect".into(),
            None => return Ok(()),
        };
        Err(Failure::Usage(format!("did not expect \"{unexpected}\"; see --help")))
    }
}

/// Reads the value of `--expect`, which is a link, or the path of a game file or a SCORM package.
fn assignment(given: &str, games: Catalogue) -> Result<Link, Failure> {
    let refuse = |why: &str| Failure::Usage(printable(&format!("--expect {given}: {why}"), 600));
    if given.is_empty() || given.contains(['=', '＝', '%']) && !Path::new(given).is_file() {
        return Ok(Link::parse(given, games)?);
    }
    let files = files::read(given.as_ref()).map_err(|error| {
        refuse(&format!("as a link it sets no option, and as a file it cannot be read: {error}"))
    })?;
    let options = if let [file] = &files[..] { options_in(file) } else { None };
    let options = options.ok_or_else(|| {
        refuse("this file sets no option. Give the game file or the SCORM package from teacher.html")
    })?;
    Ok(Link::parse(&options, games)?)
}

/// An option's value: the text after its `=`, or else the next argument, unless that argument is another
/// option.
fn value(parser: &mut Parser) -> Option<String> {
    let is_a_value = |word: &std::ffi::OsStr| !word.to_string_lossy().starts_with("--");
    let word = parser.optional_value().or_else(|| parser.try_raw_args()?.next_if(is_a_value))?;
    Some(word.to_string_lossy().into_owned())
}
