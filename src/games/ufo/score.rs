//! The course's `ScoreRecorder`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreRecorder {
    pub total: u32,
    pub this_round: u32,
    /// The points of every disk thrown so far.
    pub possible: u32,
    pub hits: u32,
    pub shots: u32,
    /// Hits since the last miss.
    pub streak: u32,
    pub longest_streak: u32,
}

impl ScoreRecorder {
    pub fn hit(&mut self, points: u32) {
        self.total += points;
        self.this_round += points;
        self.hits += 1;
        self.shots += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    pub fn miss(&mut self) {
        self.shots += 1;
        self.streak = 0;
    }

    /// In whole percent.
    pub fn accuracy(&self) -> u32 {
        (100 * self.hits + self.shots / 2).checked_div(self.shots).unwrap_or(0)
    }
}
