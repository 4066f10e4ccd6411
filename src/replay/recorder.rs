//! One play of one game. Every command passes through here, so every game gets replays for nothing.

use super::problem::Problem;
use super::record::{Entry, LONGEST_GAME, Replay};
use super::result::GameResult;
use super::text;
use crate::addons::any_scene::AnyScene;
use crate::addons::game::GameEntry;
use crate::addons::menu::StoredCommand;
use crate::addons::options::Options;
use crate::engine::scene::{Gesture, Pace, Refused};
use crate::graphics::frame::{ControlId, Frame};
use crate::xray::log::{MessageLog, Part};

pub struct Session {
    pub scene: Box<dyn AnyScene>,
    pub log: MessageLog,
    /// The game, its options, and all that has been done so far.
    pub record: Replay,
    /// Steps since it opened.
    pub now: u32,
    assisted: bool,
    /// Game time passed in the last steps that were taken.
    is_clock_running: bool,
}

impl Session {
    pub fn open(game: &'static GameEntry, options: &Options) -> Result<Self, Problem> {
        let options = game.recorded(options).map_err(Problem::Clash)?;
        let scene = (game.open)(&options).map_err(Problem::Clash)?;
        let record = Replay { game, options, entries: Vec::new(), pu1_code: None };
        let mut log = MessageLog::default();
        log.note(Part::Director, Part::Controller, text::LOG_LOAD);
        scene.inspect().note_opening(&mut log);
        Ok(Self { scene, log, record, now: 0, assisted: false, is_clock_running: false })
    }

    /// Plays a replay to its ending, with no picture.
    pub fn play_out(replay: &Replay) -> Result<Self, Problem> {
        let session = Self::play_until(replay, LONGEST_GAME)?;
        if session.scene.ending().is_some() { Ok(session) } else { Err(Problem::NotAGame) }
    }

    pub fn play_until(replay: &Replay, step: u32) -> Result<Self, Problem> {
        let mut session = Self::open_for(replay)?;
        session.follow(&replay.entries, step.min(LONGEST_GAME)).map_err(|Refused| Problem::NotAGame)?;
        session.scene.forget_notices();
        Ok(session)
    }

    /// At the start of the game that `replay` holds.
    pub fn open_for(replay: &Replay) -> Result<Self, Problem> {
        let mut session = Self::open(replay.game, &replay.options)?;
        session.record.pu1_code.clone_from(&replay.pu1_code);
        Ok(session)
    }

    /// Executes the command of one of the scene's controls, and records it.
    pub fn press(&mut self, control: ControlId) {
        let executed = self.scene.press(control, &mut self.log);
        self.record_command(executed);
    }

    /// Records a pause, if it stops a running clock.
    pub fn pause(&mut self) {
        let is_running = self.is_clock_running || self.scene.status().pace != Pace::Still;
        let is_noted = self.record.entries.last() == Some(&(self.now, Entry::Pause));
        if is_running && !is_noted && self.scene.ending().is_none() {
            self.record_pause();
        }
    }

    fn record_pause(&mut self) {
        self.scene.note_pause();
        self.record.entries.push((self.now, Entry::Pause));
    }

    pub fn gesture(&mut self, gesture: Gesture, frame: &mut Frame) {
        let executed = self.scene.gesture(gesture, frame, &mut self.log);
        self.record_command(executed);
    }

    /// Goes on to step `until`, doing those of `entries` that come by then. Returns how many that was.
    pub fn follow(&mut self, entries: &[(u32, Entry)], until: u32) -> Result<usize, Refused> {
        let due = entries.partition_point(|&(step, _)| step <= until);
        for &(step, entry) in &entries[..due] {
            self.advance(step - self.now);
            match entry {
                Entry::Command(command) => {
                    self.scene.replay(command, &mut self.log)?;
                    self.record_command(Some(command));
                }
                Entry::Help => self.assist(),
                Entry::Pause => self.record_pause(),
            }
        }
        self.advance(until - self.now);
        Ok(due)
    }

    /// Records what the scene has just done.
    fn record_command(&mut self, executed: Option<StoredCommand>) {
        let is_helped = self.scene.status().helped;
        if let Some(command) = executed {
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

    pub fn command_count(&self) -> u32 {
        self.record.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Command(_))).count() as u32
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn advance(&mut self, steps: u32) {
        if steps == 0 {
            return;
        }
        let before = self.scene.status().steps;
        self.scene.advance(steps, &mut self.log);
        self.is_clock_running = self.scene.status().steps > before;
        self.now = self.now.saturating_add(steps);
    }

    /// The public result, once the game has ended.
    pub fn result(&self) -> Option<GameResult> {
        let pauses = self.record.entries.iter().filter(|(_, entry)| *entry == Entry::Pause).count();
        Some(GameResult {
            game: self.record.game,
            options: self.record.options.clone(),
            ending: self.scene.ending()?,
            assisted: self.assisted,
            code: self.record.encode(),
            pauses: self.record.pu1_code.is_none().then_some(pauses as u32),
        })
    }
}
