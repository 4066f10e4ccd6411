//! Limited shots. A miss spends one and a hit gives it back, so only careless shooting runs dry.

use super::settings::Mode;

// Stored results depend on these numbers. `tests/balance.rs` shows what they do to each kind of player.
const SHOTS_A_TRIAL: u32 = 3;
/// The timed mode's disks are worth more in each round, so it is this that makes each round harder.
const SHOTS_A_TIMED_ROUND: [u32; 10] = [12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    pub shots_left: u32,
    pub capacity: u32,
}

impl Gun {
    /// Full, for one trial of the rounds mode or one round of the timed mode.
    pub fn loaded(mode: Mode, round: u32) -> Self {
        let capacity = match mode {
            Mode::Timed => SHOTS_A_TIMED_ROUND[round as usize - 1],
            _ => SHOTS_A_TRIAL,
        };
        Self { shots_left: capacity, capacity }
    }

    pub fn is_empty(self) -> bool {
        self.shots_left == 0
    }

    pub fn miss(&mut self) {
        self.shots_left -= 1;
    }
}
