//! The course's `ScoreRecorder`. It counts the points, the hits and the misses.

use crate::engine::pool::Handle;

/// A streak is a number of hits in a row. The game shows an effect when the streak reaches a multiple of
/// this.
const STREAK_MILESTONE: u32 = 5;

/// The statistics of one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundStats {
    pub points: u32,
    pub thrown: u32,
    pub hits: u32,
    pub misses: u32,
    pub clean_trials: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shot {
    Hit { points: u32 },
    Miss,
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
    /// The number of clean trials. A trial is clean if the player hit all of its disks.
    pub clean_trials: u32,
    pub round: RoundStats,
    /// The flying disks of each trial that can still become clean. Each disk is stored with the step of its
    /// launch, and disks with the same step belong to the same trial.
    standing: Vec<(Handle, u32)>,
}

impl ScoreRecorder {
    pub fn thrown(&mut self, disk: Handle, points: u32, step: u32) {
        self.possible += points;
        self.round.thrown += 1;
        self.standing.push((disk, step));
    }

    /// Records a hit. Returns `true` if the player has now hit every disk of this disk's trial.
    pub fn hit(&mut self, disk: Handle, points: u32) -> bool {
        self.record(Shot::Hit { points });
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
        self.record(Shot::Miss);
        self.round.misses += 1;
    }

    /// The course's `ScoreRecorder.Record`. Every shot counts in `shots`.
    ///
    /// - A hit adds its points to `total`, and counts in `hits` and in `streak`.
    /// - A miss costs no points, but sets `streak` back to 0.
    /// - `longest_streak` is the highest that `streak` has been.
    fn record(&mut self, shot: Shot) {
        self.shots += 1;
        match shot {
            Shot::Hit { points } => {
                self.total += points;
                self.hits += 1;
                self.streak += 1;
                self.longest_streak = self.longest_streak.max(self.streak);
            }
            Shot::Miss => self.streak = 0,
        }
    }

    /// Records that a disk landed or left the field. The disk's trial can no longer become clean.
    pub fn got_away(&mut self, disk: Handle) {
        if let Some(launch) = self.launch_of(disk) {
            self.standing.retain(|&(_, other)| other != launch);
        }
    }

    pub fn is_at_a_milestone(&self) -> bool {
        self.streak > 0 && self.streak.is_multiple_of(STREAK_MILESTONE)
    }

    /// The percentage of shots that hit, rounded to a whole number. It is 0 before the first shot.
    pub fn accuracy(&self) -> u32 {
        (100 * self.hits + self.shots / 2).checked_div(self.shots).unwrap_or(0)
    }

    fn launch_of(&self, disk: Handle) -> Option<u32> {
        self.standing.iter().find(|&&(other, _)| other == disk).map(|&(_, step)| step)
    }
}
