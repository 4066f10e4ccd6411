//! The course's `RoundController`. It decides when trials are thrown and when rounds end. It counts whole
//! steps, so no time is lost between launches.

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
const LEAD_IN_WITH_REST: u32 = 7 * STEPS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Numbered from 0.
    Trial(u32),
    NextRound,
    /// Every trial of the game has been thrown.
    End,
    TimeUp,
}

pub struct RoundController {
    mode: Mode,
    /// Whether there is a rest between rounds, to read the round's results. The course's game has none.
    rests: bool,
    /// The first round is 1.
    pub round: u32,
    /// Trials thrown in this round.
    pub trials: u32,
    /// Steps since this round began.
    pub clock: u32,
}

impl RoundController {
    pub fn new(mode: Mode, rests: bool) -> Self {
        Self { mode, rests, round: 1, trials: 0, clock: 0 }
    }

    pub fn step(&mut self) -> Option<Due> {
        self.clock += 1;
        let is_trial_due = self.clock == self.lead_in() + self.trials * TRIAL_STEPS;
        match self.mode {
            Mode::Rounds(last) if self.trials == TRIALS && self.round == last => Some(Due::End),
            Mode::Rounds(_) if self.trials == TRIALS => is_trial_due.then_some(Due::NextRound),
            Mode::Timed if self.clock == TIMED_ROUND_STEPS => Some(Due::TimeUp),
            _ => is_trial_due.then(|| {
                self.trials += 1;
                Due::Trial(self.trials - 1)
            }),
        }
    }

    pub fn next_round(&mut self) {
        *self = Self { round: self.round + 1, ..Self::new(self.mode, self.rests) };
    }

    /// The number of steps before a round's first trial.
    pub fn lead_in(&self) -> u32 {
        match self.mode {
            Mode::Timed => TIMED_LEAD_IN,
            _ if self.rests && self.round > 1 => LEAD_IN_WITH_REST,
            _ => LEAD_IN,
        }
    }

    /// The steps left on the clock in the timed mode.
    pub fn steps_left(&self) -> u32 {
        TIMED_ROUND_STEPS.saturating_sub(self.clock)
    }
}
