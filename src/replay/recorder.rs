//! Runs one scene, and records every command with the step at which it was given. That record is the replay.

use super::playback::Playback;
use super::problem::Problem;
use super::record::{Entry, LONGEST_GAME, Replay};
use super::result::GameResult;
use crate::addons::any_scene::AnyScene;
use crate::addons::game::Game;
use crate::addons::options::Options;
use crate::addons::replayable::StoredCommand;
use crate::addons::report::Pace;
use crate::addons::user_action::{Gesture, Refused};
use crate::graphics::frame::{ControlId, Frame};

pub struct Recorder {
    pub scene: Box<dyn AnyScene>,
    /// The game, its options, and everything that the player has done so far.
    pub record: Replay,
    /// The number of steps since the scene opened.
    pub now: u32,
    /// `None` unless a replay is being shown.
    pub playback: Option<Playback>,
    assisted: bool,
    /// Whether the game's own clock advanced during the last call of `advance`.
    is_clock_running: bool,
}

impl Recorder {
    pub fn open(game: &'static Game, options: &Options) -> Result<Self, Problem> {
        let options = game.recorded(options).map_err(Problem::Clash)?;
        let scene = (game.open)(&options);
        let record = Replay { game, options, entries: Vec::new(), pu1_code: None };
        Ok(Self { scene, record, now: 0, playback: None, assisted: false, is_clock_running: false })
    }

    /// Plays a replay to its end, without drawing anything.
    pub fn play_out(replay: &Replay) -> Result<Self, Problem> {
        let recorder = Self::play_until(replay, LONGEST_GAME)?;
        if recorder.scene.ending().is_some() { Ok(recorder) } else { Err(Problem::NotAGame) }
    }

    pub fn play_until(replay: &Replay, step: u32) -> Result<Self, Problem> {
        let mut recorder = Self::open_for(replay)?;
        recorder.follow(&replay.entries, step.min(LONGEST_GAME)).map_err(|Refused| Problem::NotAGame)?;
        recorder.scene.skip_events();
        Ok(recorder)
    }

    /// Opens the game of `replay` at its start. No command is executed yet.
    pub fn open_for(replay: &Replay) -> Result<Self, Problem> {
        let mut recorder = Self::open(replay.game, &replay.options)?;
        recorder.record.pu1_code.clone_from(&replay.pu1_code);
        Ok(recorder)
    }

    /// Executes the command of one of the scene's controls, and records it.
    pub fn press(&mut self, control: ControlId) {
        let executed = self.scene.press(control);
        self.record_command(executed);
    }

    /// Records a pause, but only if the game's clock is running.
    pub fn pause(&mut self) {
        let is_running = self.is_clock_running || self.scene.status().pace != Pace::Still;
        let is_recorded = self.record.entries.last() == Some(&(self.now, Entry::Pause));
        if is_running && !is_recorded && self.scene.ending().is_none() {
            self.record_pause();
        }
    }

    fn record_pause(&mut self) {
        self.scene.on_pause();
        self.record.entries.push((self.now, Entry::Pause));
    }

    pub fn gesture(&mut self, gesture: Gesture, frame: &mut Frame) {
        let executed = self.scene.gesture(gesture, frame);
        self.record_command(executed);
    }

    /// Runs the game to step `until`, and executes the `entries` up to and including that step. Returns the
    /// number of entries that were executed.
    pub fn follow(&mut self, entries: &[(u32, Entry)], until: u32) -> Result<usize, Refused> {
        let due = entries.partition_point(|&(step, _)| step <= until);
        for &(step, entry) in &entries[..due] {
            self.advance(step - self.now);
            match entry {
                Entry::Command(command) => {
                    self.scene.replay(command)?;
                    self.record_command(Some(command));
                }
                Entry::Help => self.assist(),
                Entry::Pause => self.record_pause(),
            }
        }
        self.advance(until - self.now);
        Ok(due)
    }

    /// Records the command that the scene has just executed, if any, and whether it counted as help.
    fn record_command(&mut self, executed: Option<StoredCommand>) {
        let is_helped = self.scene.status().helped;
        if let Some(command) = executed {
            self.record.entries.push((self.now, Entry::Command(command)));
            self.assisted |= is_helped;
        } else if is_helped {
            self.assist();
        }
    }

    /// Records that the player used a kind of help that is not a stored command.
    pub fn assist(&mut self) {
        // Help is recorded only if the game can be marked and can be replayed.
        if !self.assisted && self.record.game.is_marked && self.scene.is_replayable() {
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
        self.scene.advance(steps);
        self.is_clock_running = self.scene.status().steps > before;
        self.now = self.now.saturating_add(steps);
    }

    /// The result of the game. `None` until the game has ended.
    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            game: self.record.game,
            options: self.record.options.clone(),
            ending: self.scene.ending()?,
            assisted: self.assisted,
            code: if self.scene.is_replayable() { self.record.encode() } else { String::new() },
            pauses: self.record.pu1_code.is_none().then_some(self.record.pauses()),
        })
    }
}
