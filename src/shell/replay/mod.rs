//! A replay is a game's options and every order with its step. The result is never stored: it is
//! played out again.

mod code;
mod find;

pub use code::LONGEST_CODE;
pub use find::find_codes;

use super::options::Options;
use super::problem::Problem;
use super::session::Session;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::scene::{Order, Refused};

pub const LONGEST_DAYS: u32 = 31;
pub const STEPS_PER_DAY: u32 = 24 * 3600 * STEPS_PER_SECOND;
pub const LONGEST_GAME: u32 = LONGEST_DAYS * STEPS_PER_DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Order(Order),
    Assist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub step: u32,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub options: Options,
    /// In order of time.
    pub entries: Vec<Entry>,
}

impl Replay {
    /// Plays it to its ending, with no picture.
    pub fn play_out(&self) -> Result<Session, Problem> {
        let mut session = Session::open(self.options).ok_or(Problem::NotAGame)?;
        self.play(&mut session, &mut 0, LONGEST_GAME).map_err(|Refused| Problem::NotAGame)?;
        session.scene.ending().map(|_| session).ok_or(Problem::NotAGame)
    }

    /// Takes `session` on by `steps`, doing the entries from `next` on as their steps come.
    pub fn play(&self, session: &mut Session, next: &mut usize, steps: u32) -> Result<(), Refused> {
        let until = session.now.saturating_add(steps);
        while let Some(entry) = self.entries.get(*next).filter(|entry| entry.step <= until) {
            session.advance(entry.step - session.now);
            *next += 1;
            match entry.deed {
                Deed::Order(order) => session.obey(order)?,
                Deed::Assist => session.assist(),
            }
        }
        session.advance(until - session.now);
        Ok(())
    }
}
