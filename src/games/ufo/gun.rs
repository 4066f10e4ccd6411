//! Limits the player's shots. Only a miss uses up a shot, so a player who aims well never runs out.

use super::settings::Mode;

// Stored results depend on these numbers. The balance tests show how they affect players of different skill.
const SHOTS_PER_TRIAL: u32 = 3;
/// The shots for each round of the timed mode. Disks give more points in later rounds, so having fewer shots
/// is what makes those rounds harder.
const SHOTS_PER_TIMED_ROUND: [u32; 10] = [12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    pub shots_left: u32,
    pub capacity: u32,
}

impl Gun {
    /// A full gun, for one trial of the rounds mode or one round of the timed mode.
    pub fn loaded(mode: Mode, round: u32) -> Self {
        let capacity = match mode {
            Mode::Timed => SHOTS_PER_TIMED_ROUND[round as usize - 1],
            _ => SHOTS_PER_TRIAL,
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
