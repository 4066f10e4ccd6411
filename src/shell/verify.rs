//! Recomputes the results of the replay codes in a text, for the `verify` command and the page alike.

use super::catalogue::{Catalogue, GameEntry};
use super::link::Link;
use super::options::{COSMETIC, MENU};
use super::problem::Problem;
use super::replay::{Replay, find_codes};
use super::result::GameResult;
use super::session::Session;
use super::student::STUDENT;
use crate::engine::options::{Options, SEED};
use crate::engine::texts::Language;
use serde_json::{Value, json};

/// The most text that is searched at once, in bytes.
pub const LARGEST_TEXT: usize = 64_000_000;
/// In one text. Each makes a row, and all the rows are held at once.
pub const MOST_CODES: u32 = 100_000;

/// Where a text came from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    Pasted,
    File(&'a str),
}

/// Where a code stood. An argument has neither a file nor a line.
#[derive(Clone, Default)]
pub struct Place {
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// The verdict on one code, or on a text that has none.
pub struct Row {
    pub place: Place,
    /// Or why there is none, in words.
    pub result: Result<GameResult, String>,
    /// Where the same code first stood, if this is not the first time. [`flag_repeats`] sets it.
    pub repeat_of: Option<Place>,
    /// The same code stands elsewhere too. [`flag_repeats`] sets it.
    pub is_shared: bool,
    /// Empty for a text that has none.
    code: String,
}

pub struct Verifier {
    games: Catalogue,
    language: Language,
    /// What the teacher's link sets. The rest is left to the player.
    wanted_game: Option<&'static GameEntry>,
    wanted_options: Options,
    /// The link names a game and has `menu=off`, so what it does not set must have its default.
    is_locked: bool,
    /// The link has `student`, so every code must bear an ID.
    wants_student: bool,
}

impl Place {
    fn add_to(&self, mut json: Value) -> Value {
        if let Some(file) = &self.file {
            json["file"] = file.as_str().into();
        }
        if let Some(line) = self.line {
            json["line"] = line.into();
        }
        json
    }
}

impl Row {
    pub fn failed(file: Option<String>, reason: String) -> Self {
        Self {
            place: Place { file, line: None },
            result: Err(reason),
            repeat_of: None,
            is_shared: false,
            code: String::new(),
        }
    }

    pub fn to_json(&self) -> Value {
        let mut json = match &self.result {
            Ok(result) => result.to_json(),
            Err(reason) => json!({ "error": reason }),
        };
        if let Some(first) = &self.repeat_of {
            json["repeat_of"] = first.add_to(json!({}));
        }
        if self.is_shared {
            json["shared"] = true.into();
        }
        self.place.add_to(json)
    }
}

/// Flags every holder of a code that stands more than once, since the first need not be its owner.
pub fn flag_repeats(rows: &mut [Row]) {
    // The page has JSON's map already. Each other type of map would make it larger.
    let mut first_rows = serde_json::Map::new();
    for index in 0..rows.len() {
        let code = &rows[index].code;
        if let Some(first) = first_rows.get(code).and_then(Value::as_u64) {
            let first = first as usize;
            rows[index].repeat_of = Some(rows[first].place.clone());
            rows[index].is_shared = true;
            rows[first].is_shared = true;
        } else if !code.is_empty() {
            first_rows.insert(code.clone(), index.into());
        }
    }
}

impl Verifier {
    pub fn new(games: Catalogue, expected: Option<&Link>, language: Language) -> Result<Self, Problem> {
        let wanted_game = expected.and_then(|link| link.game(games));
        let wanted_options = expected.map(|link| link.options.clone()).unwrap_or_default();
        let wants_student = expected.is_some_and(|link| link.asks_student || link.options.student.is_some());
        let sets_no_rule = wanted_options.iter().all(|(option, _)| COSMETIC.contains(&option));
        if expected.is_some() && wanted_game.is_none() && sets_no_rule && !wants_student {
            return Err(Problem::NothingExpected);
        }
        let is_locked = wanted_game.is_some() && wanted_options.is(&MENU, "off");
        Ok(Self { games, language, wanted_game, wanted_options, is_locked, wants_student })
    }

    /// A row for each code in `text`.
    pub fn rows(&self, text: &str, source: Source) -> Result<Vec<Row>, Problem> {
        let codes: Vec<_> = find_codes(text).take(MOST_CODES as usize + 1).collect();
        if codes.len() > MOST_CODES as usize {
            return Err(Problem::TooManyCodes(MOST_CODES));
        }
        let mut rows = Vec::new();
        for (line, code) in codes {
            let place = match source {
                Source::Argument => Place::default(),
                Source::Pasted => Place { file: None, line: Some(line as u32) },
                Source::File(file) => Place { file: Some(file.into()), line: Some(line as u32) },
            };
            let result = self.check(&code).map_err(|problem| problem.describe(self.language));
            rows.push(Row { place, result, repeat_of: None, is_shared: false, code });
        }
        Ok(rows)
    }

    /// The result of one code, if it was played as the link expects.
    pub fn check(&self, code: &str) -> Result<GameResult, Problem> {
        let replay = Replay::decode(code, self.games)?;
        if let Some(wanted) = self.wanted_game.filter(|&wanted| wanted != replay.game) {
            return Err(Problem::Unexpected {
                name: "game",
                played: replay.game.name.into(),
                wanted: wanted.name.into(),
            });
        }
        self.check_student(&replay)?;
        self.check_options(&replay)?;
        Session::play_out(&replay)?.result().ok_or(Problem::NotAGame)
    }

    fn check_student(&self, replay: &Replay) -> Result<(), Problem> {
        match (&replay.options.student, &self.wanted_options.student) {
            (None, _) if self.wants_student => Err(Problem::PlayedWithout(STUDENT.into())),
            (Some(played), Some(wanted)) if !played.eq_ignore_ascii_case(wanted) => {
                Err(Problem::Unexpected { name: STUDENT, played: played.clone(), wanted: wanted.clone() })
            }
            _ => Ok(()),
        }
    }

    fn check_options(&self, replay: &Replay) -> Result<(), Problem> {
        let (game, played) = (replay.game, &replay.options);
        let wanted = self.wanted_of(replay)?;
        for (option, value) in played.iter() {
            match wanted.given(option) {
                Some(other) if other != value => {
                    return Err(Problem::Unexpected {
                        name: option.name,
                        played: option.spell(value),
                        wanted: option.spell(other),
                    });
                }
                None if self.is_locked => {
                    return Err(Problem::PlayedWith(Options::default().with(option, value).describe()));
                }
                _ => {}
            }
        }
        // A game leaves out an option that makes no difference to it. So one that would make one was not in force.
        for (option, value) in wanted.iter().filter(|&(option, _)| played.given(option).is_none()) {
            if game.recorded(&played.clone().with(option, value)).as_ref() != Ok(played) {
                return Err(Problem::PlayedWithout(Options::default().with(option, value).describe()));
            }
        }
        Ok(())
    }

    /// The link's options and, if it is locked, the defaults too.
    fn wanted_of(&self, replay: &Replay) -> Result<Options, Problem> {
        if !self.is_locked {
            return Ok(self.wanted_options.clone());
        }
        // The seed and the student have no default.
        let mut free = Options::default().with(&SEED, replay.options.get(&SEED));
        free.student.clone_from(&replay.options.student);
        // Nor has an option that a `pu1.` code could not hold, so that an old link still accepts old codes.
        for &(option, assumed) in replay.game.pu1_assumed.iter().filter(|_| replay.pu1_code.is_some()) {
            free.set(option, assumed);
        }
        replay.game.recorded(&free.with_all(&self.wanted_options)).map_err(Problem::Clash)
    }
}
