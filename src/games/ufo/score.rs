//! The course's `ScoreRecorder`. It counts the points, the hits and the misses.

use crate::engine::pool::Handle;

/// The game celebrates whenever a streak reaches a multiple of this.
const STREAK_MILESTONE: u32 = 5;

/// The numbers of one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundStats {
    pub points: u32,
    pub thrown: u32,
    pub hits: u32,
    pub misses: u32,
    pub clean_trials: u32,
}

#[derive(Debug, Default)]
pub struct ScoreRecorder {
    pub total: u32,
    /// The total points of all disks thrown so far, which is the highest score possible.
    pub possible: u32,
    pub hits: u32,
    pub shots: u32,
    /// The number of hits since the last miss.
    pub streak: u32,
    pub longest_streak: u32,
    /// A trial is clean if every disk in it was hit.
    pub clean_trials: u32,
    pub round: RoundStats,
    /// The flying disks of trials that can still become clean. Each has the step of its launch, which
    /// identifies its trial.
    standing: Vec<(Handle, u32)>,
}

impl ScoreRecorder {
    pub fn thrown(&mut self, disk: Handle, points: u32, step: u32) {
        self.possible += points;
        self.round.thrown += 1;
        self.standing.push((disk, step));
    }

    /// Returns whether this hit made the disk's trial clean.
    pub fn hit(&mut self, disk: Handle, points: u32) -> bool {
        self.total += points;
        self.hits += 1;
        self.shots += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.round.points += points;
        self.round.hits += 1;

        let Some(launch) = self.launch_of(disk) else { return false };
        self.standing.retain(|&(other, _)| other != disk);
        let is_clean = self.standing.iter().all(|&(_, other)| other != launch);
        self.clean_trials += u32::from(is_clean);
        self.round.clean_trials += u32::from(is_clean);
        is_clean
    }

    pub fn miss(&mut self) {
        self.shots += 1;
        self.streak = 0;
        self.round.misses += 1;
    }

    /// The disk has landed or left the field, so its trial can no longer be clean.
    pub fn got_away(&mut self, disk: Handle) {
        if let Some(launch) = self.launch_of(disk) {
            self.standing.retain(|&(_, other)| other != launch);
        }
    }

    pub fn is_at_a_milestone(&self) -> bool {
        self.streak > 0 && self.streak.is_multiple_of(STREAK_MILESTONE)
    }

    /// The percentage of shots that hit, rounded to a whole number.
    pub fn accuracy(&self) -> u32 {
        (100 * self.hits + self.shots / 2).checked_div(self.shots).unwrap_or(0)
    }

    fn launch_of(&self, disk: Handle) -> Option<u32> {
        self.standing.iter().find(|&&(other, _)| other == disk).map(|&(_, step)| step)
    }
}
