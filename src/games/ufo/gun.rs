//! Limited shots. Only a miss uses up a shot, so only a careless player runs out.

use super::settings::Mode;

// The results of stored replay codes depend on these numbers. `tests/slow/balance.rs` measures their effect.
const SHOTS_PER_TRIAL: u32 = 3;
/// In the timed mode, disks score more in each round. So it is the falling number of shots that makes later
/// rounds harder.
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
