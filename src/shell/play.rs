//! A session on screen: played by hand, or played back from a replay.
//!
//! The director holds a `Play`, which holds a `Session`, which holds the game's scene.

use super::text;
use crate::engine::clock::{Clock, STEPS_PER_SECOND};
use crate::engine::scene::{Ending, InputMode, Pace, Status};
use crate::replay::problem::Problem;
use crate::replay::record::{LONGEST_GAME, Replay, STEPS_PER_DAY};
use crate::replay::recorder::Session;
use crate::replay::rival::Rival;
use crate::xray::log::Part;

const FASTEST_PLAYBACK: u32 = 8;

pub struct Play {
    pub session: Session,
    /// None if it is played by hand.
    pub playback: Option<Playback>,
    pub clock: Clock,
    pub rival: Option<Rival>,
    /// What it is kept under while it is unfinished, and what its best is kept under.
    pub key: String,
    pub best_key: String,
    /// Its `progress` when it was last kept.
    pub kept_progress: (usize, u32),
    /// It was left unfinished, and no time has passed since it was brought back.
    pub is_restored: bool,
    pub is_endless: bool,
    has_started: bool,
    was_paused: bool,
    pub ending: Option<Ending>,
    pub is_new_best: bool,
    /// Real seconds for which the ending has been on screen.
    pub since_ending: Option<f32>,
    pub shows_end_card: bool,
}

pub struct Playback {
    pub replay: Replay,
    /// How many of its entries are done.
    done: usize,
    pub speed: u32,
}

impl Play {
    pub fn new(session: Session, key: String) -> Self {
        let Replay { game, options, .. } = &session.record;
        Self {
            playback: None,
            clock: Clock::default(),
            rival: None,
            key,
            best_key: game.best_key(options),
            kept_progress: (0, 0),
            is_restored: false,
            is_endless: (game.is_endless)(options),
            has_started: false,
            was_paused: false,
            ending: None,
            is_new_best: false,
            since_ending: None,
            shows_end_card: false,
            session,
        }
    }

    pub fn watch(replay: Replay) -> Result<Self, Problem> {
        Session::play_out(&replay)?;
        let session = Session::open_for(&replay)?;
        Ok(Self {
            playback: Some(Playback { replay, done: 0, speed: 1 }),
            ..Self::new(session, String::new())
        })
    }

    pub fn is_playback(&self) -> bool {
        self.playback.is_some()
    }

    /// How many entries it has, and how many steps it has taken.
    pub fn progress(&self) -> (usize, u32) {
        (self.session.record.entries.len(), self.session.now)
    }

    /// Whether it has begun and will end, so that leaving it would lose something.
    pub fn is_worth_keeping(&self) -> bool {
        let has_begun = !self.status().waiting || self.session.is_assisted();
        has_begun && self.ending.is_none() && !self.is_endless && !self.is_playback()
    }

    /// The scene's status. A playback takes no shots, and keeps moving until it is over.
    pub fn status(&self) -> Status {
        let status = self.session.scene.status();
        if self.is_playback() && self.ending.is_none() {
            Status { pace: Pace::Moving, input: InputMode::Choosing, waiting: false, ..status }
        } else {
            status
        }
    }

    pub fn advance(&mut self, steps: u32) {
        self.is_restored &= steps == 0;
        if let Some(playback) = &mut self.playback {
            playback.advance(&mut self.session, steps);
        } else if self.status().pace == Pace::Still {
            // A game left open for a month stops counting, so that its replay stays within the limit.
            let room = (LONGEST_GAME - STEPS_PER_DAY).saturating_sub(self.session.now);
            self.session.advance(steps.min(room));
        } else {
            self.session.advance(steps);
        }
    }

    /// Exactly one, whatever the speed of a playback.
    pub fn take_one_step(&mut self) {
        match &mut self.playback {
            Some(playback) => playback.go_to(self.session.now.saturating_add(1), &mut self.session),
            None => self.advance(1),
        }
    }

    /// Doubles the speed of a playback, or goes back to the slowest.
    pub fn change_speed(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.speed = if playback.speed < FASTEST_PLAYBACK { 2 * playback.speed } else { 1 };
        }
    }

    pub fn notice_pause(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.was_paused, is_paused) != is_paused {
            let words = if is_paused { text::LOG_PAUSE } else { text::LOG_RESUME };
            self.session.log.note(Part::Director, Part::Controller, words);
        }
    }

    /// Returns whether the game has begun since the last call.
    pub fn notice_start(&mut self) -> bool {
        let is_new = !self.has_started && !self.status().waiting;
        self.has_started |= is_new;
        is_new
    }

    /// Returns whether the game has ended since the last call.
    pub fn notice_ending(&mut self) -> bool {
        // A loss that is undone later in the replay is not its ending.
        let goes_on =
            self.playback.as_ref().is_some_and(|playback| playback.done < playback.replay.entries.len());
        let ending = self.session.scene.ending().filter(|_| !goes_on);
        if ending.is_some() == self.ending.is_some() {
            return false;
        }
        self.ending = ending;
        self.since_ending = None;
        self.is_new_best = false;
        self.shows_end_card = false;
        self.ending.is_some()
    }
}

impl Playback {
    fn advance(&mut self, session: &mut Session, steps: u32) {
        let entries = &self.replay.entries[self.done..];
        let mut until = session.now.saturating_add(steps.saturating_mul(self.speed));
        // Nobody wants to watch the player think for more than a second.
        if steps > 0 && session.scene.status().pace != Pace::Moving {
            let wait = entries.first().map_or(10 * STEPS_PER_SECOND, |(step, _)| step - session.now);
            until = until.saturating_add(wait.saturating_sub(STEPS_PER_SECOND));
        }
        self.go_to(until, session);
    }

    fn go_to(&mut self, step: u32, session: &mut Session) {
        self.done +=
            session.follow(&self.replay.entries[self.done..], step).expect("it has been played out once");
    }
}
