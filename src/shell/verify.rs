//! Recomputes the results of the replay codes in a text, for the `verify` command and the page alike.

use super::link::Link;
use super::options::{Name, Options};
use super::problem::Problem;
use super::replay::{Replay, find_codes};
use crate::engine::texts::Language;
use serde_json::{Map, Value, json};

/// The most text that is searched at once, in bytes.
pub const LARGEST_TEXT: usize = 64_000_000;
/// In one text. Each makes a row, and all the rows are held at once.
pub const MOST_CODES: usize = 100_000;

/// Where a text came from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    Pasted,
    File(&'a str),
}

#[derive(Default)]
pub struct Verifier {
    /// What the teacher's link sets.
    expected: Options,
    language: Language,
    /// Where each code first stood.
    seen: Map<String, Value>,
}

impl Verifier {
    pub fn new(expected: Option<&Link>, language: Language) -> Result<Self, Problem> {
        let options = expected.map(|link| link.options).unwrap_or_default();
        let verifier = Self { expected: options, language, seen: Map::new() };
        let is_compared = |name: &Name| !matches!(name, Name::Menu | Name::Lang | Name::Sound | Name::Xray);
        let holds_to_nothing = Name::all().filter(is_compared).all(|name| verifier.wanted(name).is_none());
        if expected.is_some() && holds_to_nothing { Err(Problem::NothingExpected) } else { Ok(verifier) }
    }

    /// A row for each code: its result or an `error`, where it stood, and where it stood before, if it did.
    pub fn rows(&mut self, text: &str, source: Source) -> Result<Vec<Value>, Problem> {
        let codes: Vec<_> = find_codes(text).take(MOST_CODES + 1).collect();
        if codes.len() > MOST_CODES {
            return Err(Problem::TooManyCodes);
        }
        let row = |(line, code): (usize, String)| {
            let origin = match source {
                Source::Argument => json!({}),
                Source::Pasted => json!({ "line": line }),
                Source::File(file) => json!({ "file": file, "line": line }),
            };
            let mut row = self
                .check(&code)
                .unwrap_or_else(|problem| json!({ "error": problem.describe(self.language) }));
            for (name, value) in origin.as_object().into_iter().flatten() {
                row[name] = value.clone();
            }
            match self.seen.get(&code) {
                Some(first) => row["repeat_of"] = first.clone(),
                None => drop(self.seen.insert(code, origin)),
            }
            row
        };
        Ok(codes.into_iter().map(row).collect())
    }

    fn check(&self, code: &str) -> Result<Value, Problem> {
        let replay = Replay::decode(code)?;
        for name in replay.options.recorded() {
            let played = replay.options.get(name);
            if let Some(wanted) = self.wanted(name).filter(|&wanted| wanted != played) {
                return Err(Problem::Unexpected(name, played, wanted));
            }
        }
        replay.play_out()?.result().ok_or(Problem::NotAGame)
    }

    /// None if the teacher's link leaves it to the player.
    fn wanted(&self, name: Name) -> Option<u32> {
        let link = &self.expected;
        match (name, link.game()) {
            (Name::Game, None) => None,
            // `menu=off` keeps the player to the defaults too. The seed has none.
            (_, Some(_)) if link.is(Name::Menu, "off") && name != Name::Seed => Some(link.get(name)),
            _ => link.given(name),
        }
    }
}
