//! Replays codes, and checks them against the teacher's link.

use super::row::{Place, Row};
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::{COSMETIC, MENU, Options, SEED, TRY};
use crate::graphics::language::Language;
use crate::replay::code::{find_codes, pu1};
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::recorder::Recorder;
use crate::replay::result::GameResult;
use crate::replay::student::{STUDENT, id_key};

/// The size of the largest text that is searched for codes, in bytes.
pub const LARGEST_TEXT: usize = 64_000_000;
/// The largest number of codes in one text. There is a limit because the rows of all codes are kept in
/// memory.
pub const MOST_CODES: u32 = 100_000;

/// Where a text came from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    Pasted,
    File(&'a str),
}

pub struct Verifier {
    games: Catalogue,
    language: Language,
    /// The game and the options that the teacher's link sets. The player may choose the other options.
    wanted_game: Option<&'static Game>,
    wanted_options: Options,
    /// The link names a game and has `menu=off`. Then every option that the link does not set must have its
    /// default.
    is_locked: bool,
    /// The link has `student`, so every code must have an ID.
    wants_student: bool,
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
            rows.push(Row::new(place, code, result));
        }
        Ok(rows)
    }

    /// The result of one code. It is an error if the game was not played with the options of the teacher's
    /// link.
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
        Recorder::play_out(&replay)?.result().ok_or(Problem::NotAGame)
    }

    fn check_student(&self, replay: &Replay) -> Result<(), Problem> {
        match (&replay.options.student, &self.wanted_options.student) {
            (None, _) if self.wants_student => Err(Problem::PlayedWithout(STUDENT.into())),
            (Some(played), Some(wanted)) if id_key(played) != id_key(wanted) => {
                Err(Problem::Unexpected { name: STUDENT, played: played.clone(), wanted: wanted.clone() })
            }
            _ => Ok(()),
        }
    }

    fn check_options(&self, replay: &Replay) -> Result<(), Problem> {
        // Each try has its own random number, which no link can set.
        let (game, played) = (replay.game, &replay.options.clone().without(&TRY));
        let wanted = self.required_options(replay)?;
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
        // A code leaves out the options that make no difference to its game. So add each missing option of
        // the link. If that changes the game, the student played without that option.
        for (option, value) in wanted.iter().filter(|&(option, _)| played.given(option).is_none()) {
            if game.recorded(&played.clone().with(option, value)).as_ref() != Ok(played) {
                return Err(Problem::PlayedWithout(Options::default().with(option, value).describe()));
            }
        }
        Ok(())
    }

    /// The options that the replay must have: those of the link and, if the link is locked, the default
    /// values too.
    fn required_options(&self, replay: &Replay) -> Result<Options, Problem> {
        if !self.is_locked {
            return Ok(self.wanted_options.clone());
        }
        // The seed and the student have no default, so any value is accepted unless the link sets one.
        let mut free = Options::default().with(&SEED, replay.options.get(&SEED));
        free.student.clone_from(&replay.options.student);
        // The same is true of the options that a `pu1.` code cannot store, so that an old link still accepts
        // old codes.
        if replay.pu1_code.is_some() {
            free = free.with_all(&pu1::assumed_options(replay.game));
        }
        replay.game.recorded(&free.with_all(&self.wanted_options)).map_err(Problem::Clash)
    }
}
