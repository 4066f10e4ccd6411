//! A rival is a replay that the player tries to beat. We keep its score over time, to show it during play.

use super::record::{LONGEST_GAME, Replay};
use super::recorder::Recorder;

#[derive(Clone)]
pub struct Rival {
    pub code: String,
    /// Pairs of a game time in steps, and the rival's score from that time on.
    scores: Vec<(u32, u32)>,
}

impl Rival {
    /// Returns `None` if the replay is not valid.
    pub fn new(replay: &Replay) -> Option<Self> {
        let mut recorder = Recorder::open(replay.game, &replay.options).ok()?;
        let mut scores = Vec::new();
        for &(step, entry) in &replay.entries {
            recorder.follow(&[(step, entry)], step).ok()?;
            scores.push(time_and_score(&recorder));
        }
        // In some games, points still arrive after the last command.
        recorder.follow(&[], LONGEST_GAME).ok()?;
        scores.push(time_and_score(&recorder));
        Some(Self { code: replay.encode(), scores })
    }

    /// The rival's score at a game time. Game time does not include waiting between rounds, so it is fair to
    /// both.
    pub fn score_at(&self, steps: u32) -> u32 {
        let reached = self.scores.partition_point(|&(at, _)| at <= steps);
        self.scores[..reached].last().map_or(0, |&(_, score)| score)
    }

    pub fn final_score(&self) -> u32 {
        self.score_at(u32::MAX)
    }
}

fn time_and_score(recorder: &Recorder) -> (u32, u32) {
    let status = recorder.scene.status();
    (status.steps, status.score)
}
