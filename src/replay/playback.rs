//! Shows a replay on the screen, as it was played but without the long waits.

use super::problem::Problem;
use super::record::{LONGEST_GAME, Replay, STEPS_PER_DAY};
use super::recorder::Recorder;
use crate::addons::report::{Ending, InputMode, Pace, Status};
use crate::engine::clock::STEPS_PER_SECOND;

const FASTEST_SPEED: u32 = 8;

pub struct Playback {
    pub replay: Replay,
    /// The number of the replay's entries that have been executed.
    done: usize,
    pub speed: u32,
}

impl Playback {
    /// Doubles the speed. After the fastest speed, it returns to the normal speed.
    pub fn change_speed(&mut self) {
        self.speed = if self.speed < FASTEST_SPEED { 2 * self.speed } else { 1 };
    }
}

/// These methods run a game that is on the screen. They work both when a person plays and when a replay is
/// shown.
impl Recorder {
    pub fn watch(replay: Replay) -> Result<Self, Problem> {
        Self::play_out(&replay)?;
        let mut recorder = Self::open_for(&replay)?;
        recorder.playback = Some(Playback { replay, done: 0, speed: 1 });
        Ok(recorder)
    }

    /// How the game ended. While a replay has entries left this is `None`, because a loss may be undone
    /// later.
    pub fn ending(&self) -> Option<Ending> {
        let goes_on =
            self.playback.as_ref().is_some_and(|playback| playback.done < playback.replay.entries.len());
        self.scene.ending().filter(|_| !goes_on)
    }

    /// The scene's status. While a replay is shown, the player cannot shoot, and time runs until the replay
    /// ends.
    pub fn status(&self) -> Status {
        let status = self.scene.status();
        if self.playback.is_some() && self.ending().is_none() {
            Status { pace: Pace::Moving, input: InputMode::Choosing, waiting: false, ..status }
        } else {
            status
        }
    }

    /// Runs the game for `steps` steps of real time. A replay may run faster than that.
    pub fn run(&mut self, steps: u32) {
        let pace = self.scene.status().pace;
        let Some(playback) = &self.playback else {
            // Stop counting steps if a game is left open for a month, so that its replay stays within the
            // length limit.
            let room = if pace == Pace::Still {
                (LONGEST_GAME - STEPS_PER_DAY).saturating_sub(self.now)
            } else {
                steps
            };
            return self.advance(steps.min(room));
        };
        let mut until = self.now.saturating_add(steps.saturating_mul(playback.speed));
        // Shorten each wait between two commands to one second.
        if steps > 0 && pace != Pace::Moving {
            let next = playback.replay.entries.get(playback.done);
            let wait = next.map_or(10 * STEPS_PER_SECOND, |(step, _)| step - self.now);
            until = until.saturating_add(wait.saturating_sub(STEPS_PER_SECOND));
        }
        self.play_back_until(until);
    }

    /// Takes exactly one step, whatever the playback speed is.
    pub fn run_one_step(&mut self) {
        if self.playback.is_some() { self.play_back_until(self.now.saturating_add(1)) } else { self.run(1) }
    }

    fn play_back_until(&mut self, step: u32) {
        let Some(mut playback) = self.playback.take() else { return };
        playback.done += self
            .follow(&playback.replay.entries[playback.done..], step)
            .expect("`watch` has checked the replay");
        self.playback = Some(playback);
    }
}
