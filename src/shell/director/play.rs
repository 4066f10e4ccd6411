//! A session on screen: played by hand, or played back from a replay.

use crate::engine::clock::{Clock, STEPS_PER_SECOND};
use crate::engine::scene::{Ending, Pace, Status};
use crate::shell::problem::Problem;
use crate::shell::replay::{LONGEST_GAME, Replay, STEPS_PER_DAY};
use crate::shell::session::Session;

pub struct Play {
    pub session: Session,
    pub script: Option<Script>,
    pub clock: Clock,
    pub has_started: bool,
    pub ending: Option<Ending>,
    /// Real seconds for which the ending has been on screen.
    pub since_ending: Option<f32>,
    pub has_copied: bool,
}

pub struct Script {
    pub replay: Replay,
    next: usize,
    pub speed: u32,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let clock = Clock::default();
        Self {
            session,
            script: None,
            clock,
            has_started: false,
            ending: None,
            since_ending: None,
            has_copied: false,
        }
    }

    pub fn watch(replay: Replay) -> Result<Self, Problem> {
        replay.play_out()?;
        let session = Session::open(replay.options).ok_or(Problem::NotAGame)?;
        Ok(Self { script: Some(Script { replay, next: 0, speed: 1 }), ..Self::new(session) })
    }

    pub fn is_playback(&self) -> bool {
        self.script.is_some()
    }

    /// The scene's status. A playback takes no shots, and keeps moving until it is over.
    pub fn status(&self) -> Status {
        let status = self.session.scene.status();
        match self.script {
            Some(_) if self.ending.is_none() => {
                Status { pace: Pace::Moving, aiming: false, waiting: false, ..status }
            }
            _ => status,
        }
    }

    pub fn advance(&mut self, steps: u32) {
        let (pace, now) = (self.session.scene.status().pace, self.session.now);
        let Some(Script { replay, next, speed }) = &mut self.script else {
            // A game left open for a month stops counting, so that its replay stays within the limit.
            let room = if pace == Pace::Still {
                (LONGEST_GAME - STEPS_PER_DAY).saturating_sub(now)
            } else {
                u32::MAX
            };
            return self.session.advance(steps.min(room));
        };
        // Nobody wants to watch the player think for more than a second.
        let wait = replay.entries.get(*next).map_or(10 * STEPS_PER_SECOND, |entry| entry.step - now);
        let skipped =
            if pace == Pace::Moving || steps == 0 { 0 } else { wait.saturating_sub(STEPS_PER_SECOND) };
        replay
            .play(&mut self.session, next, steps.saturating_mul(*speed).saturating_add(skipped))
            .expect("it has been played out once");
    }

    /// Returns the ending, the first time that it is seen.
    pub fn notice_ending(&mut self) -> Option<Ending> {
        let is_scripted_further =
            self.script.as_ref().is_some_and(|script| script.next < script.replay.entries.len());
        let ending = self.session.scene.ending().filter(|_| !is_scripted_further);
        if ending.is_some() == self.ending.is_some() {
            return None;
        }
        (self.ending, self.since_ending, self.has_copied) = (ending, None, false);
        self.ending.clone()
    }
}
