//! The course's `RoundController`. It decides when each trial (one group of disks) is thrown, and when a
//! round ends. It counts whole steps instead of seconds, so rounding errors cannot add up.

use super::settings::Mode;
use crate::engine::clock::STEPS_PER_SECOND;

// The results of stored replay codes depend on these numbers.
pub const TRIALS: u32 = 10;
pub const TIMED_ROUNDS: u32 = 10;
pub const POINTS_TO_CLEAR: u32 = 50;
const TIMED_ROUND_STEPS: u32 = 50 * STEPS_PER_SECOND;
const TRIAL_STEPS: u32 = 2 * STEPS_PER_SECOND;
const TIMED_LEAD_IN: u32 = STEPS_PER_SECOND / 2;
const LEAD_IN: u32 = 3 * STEPS_PER_SECOND / 2;
const LEAD_IN_WITH_BREAK: u32 = 7 * STEPS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Throw the trial with this number. The first trial is 0.
    Trial(u32),
    NextRound,
    /// Every trial of the game has been thrown.
    End,
    TimeUp,
}

pub struct RoundController {
    mode: Mode,
    /// Whether there is a break between rounds, so that the player can read the results. The course's game
    /// has none.
    has_breaks: bool,
    /// The current round. The first round is 1.
    pub round: u32,
    /// The number of trials thrown in this round.
    pub trials: u32,
    /// The number of steps since this round began.
    pub clock: u32,
}

impl RoundController {
    pub fn new(mode: Mode, has_breaks: bool) -> Self {
        Self { mode, has_breaks, round: 1, trials: 0, clock: 0 }
    }

    /// Counts one fixed step, and returns what the controller must do now, if anything.
    pub fn step(&mut self) -> Option<Due> {
        self.clock += 1;
        let is_trial_due = self.clock == self.lead_in() + self.trials * TRIAL_STEPS;
        match self.mode {
            Mode::Rounds(last) if self.trials == TRIALS && self.round == last => Some(Due::End),
            Mode::Rounds(_) if self.trials == TRIALS => is_trial_due.then_some(Due::NextRound),
            Mode::Timed if self.clock == TIMED_ROUND_STEPS => Some(Due::TimeUp),
            _ if is_trial_due => {
                self.trials += 1;
                Some(Due::Trial(self.trials - 1))
            }
            _ => None,
        }
    }

    pub fn next_round(&mut self) {
        *self = Self { round: self.round + 1, ..Self::new(self.mode, self.has_breaks) };
    }

    /// The number of steps before a round's first trial.
    pub fn lead_in(&self) -> u32 {
        match self.mode {
            Mode::Timed => TIMED_LEAD_IN,
            _ if self.has_breaks && self.round > 1 => LEAD_IN_WITH_BREAK,
            _ => LEAD_IN,
        }
    }

    /// The steps left on the clock in the timed mode.
    pub fn steps_left(&self) -> u32 {
        TIMED_ROUND_STEPS.saturating_sub(self.clock)
    }
}
