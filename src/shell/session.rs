//! One play of one game. Every command passes through here, so every game gets replays for nothing.

use super::any_scene::AnyScene;
use super::catalogue::{Catalogue, GameEntry};
use super::problem::Problem;
use super::replay::{Entry, LONGEST_GAME, Replay};
use super::result::GameResult;
use crate::engine::frame::{ControlId, Frame};
use crate::engine::game::StoredCommand;
use crate::engine::log::{MessageLog, Sender};
use crate::engine::options::Options;
use crate::engine::scene::{Gesture, Refused};

pub struct Session {
    pub scene: Box<dyn AnyScene>,
    pub log: MessageLog,
    /// The game, its options, and all that has been done so far.
    pub record: Replay,
    /// Steps since it opened.
    pub now: u32,
    assisted: bool,
}

impl Session {
    pub fn open(game: &'static GameEntry, options: &Options) -> Result<Self, Problem> {
        let options = game.recorded(options).map_err(Problem::Clash)?;
        let scene = (game.open)(&options).map_err(Problem::Clash)?;
        let record = Replay { game, options, entries: Vec::new() };
        Ok(Self { scene, log: MessageLog::default(), record, now: 0, assisted: false })
    }

    /// Plays a replay to its ending, with no picture.
    pub fn play_out(replay: &Replay) -> Result<Self, Problem> {
        let mut session = Self::open(replay.game, &replay.options)?;
        session.follow(&replay.entries, LONGEST_GAME).map_err(|Refused| Problem::NotAGame)?;
        if session.scene.ending().is_some() { Ok(session) } else { Err(Problem::NotAGame) }
    }

    pub fn press(&mut self, control: ControlId) {
        let done = self.scene.press(control, &mut self.log);
        self.keep(done);
    }

    pub fn gesture(&mut self, gesture: Gesture, frame: &mut Frame) {
        if let Gesture::Shoot { at, .. } = gesture {
            self.log.note(Sender::Input, || format!("press ({}, {})", at.x as i32, at.y as i32));
        }
        let done = self.scene.gesture(gesture, frame, &mut self.log);
        self.keep(done);
    }

    /// Goes on to step `until`, doing those of `entries` that come by then. Returns how many that was.
    pub fn follow(&mut self, entries: &[(u32, Entry)], until: u32) -> Result<usize, Refused> {
        let due = entries.partition_point(|&(step, _)| step <= until);
        for &(step, entry) in &entries[..due] {
            self.advance(step - self.now);
            match entry {
                Entry::Command(command) => {
                    self.scene.replay(command, &mut self.log)?;
                    self.keep(Some(command));
                }
                Entry::Help => self.assist(),
            }
        }
        self.advance(until - self.now);
        Ok(due)
    }

    /// Records what the scene has just done.
    fn keep(&mut self, done: Option<StoredCommand>) {
        let is_helped = self.scene.status().helped;
        if let Some(command) = done {
            self.record.entries.push((self.now, Entry::Command(command)));
            self.assisted |= is_helped;
        } else if is_helped {
            self.assist();
        }
    }

    /// Records a use of help that no stored command shows.
    pub fn assist(&mut self) {
        if !self.assisted {
            self.assisted = true;
            self.record.entries.push((self.now, Entry::Help));
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn advance(&mut self, steps: u32) {
        self.scene.advance(steps, &mut self.log);
        self.now = self.now.saturating_add(steps);
    }

    /// The public result, once the game has ended.
    pub fn result(&self, games: Catalogue) -> Option<GameResult> {
        Some(GameResult {
            game: self.record.game.name,
            options: self.record.options.clone(),
            ending: self.scene.ending()?,
            assisted: self.assisted,
            code: self.record.encode(games),
        })
    }
}
