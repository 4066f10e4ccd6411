//! A replay that the player is out to beat, as its score over time.

use super::record::Replay;
use super::recorder::Recorder;

#[derive(Clone)]
pub struct Rival {
    pub code: String,
    /// Game time in steps, and the score from then on.
    scores: Vec<(u32, u32)>,
}

impl Rival {
    /// None if the replay does not play.
    pub fn new(replay: &Replay) -> Option<Self> {
        let mut recorder = Recorder::open(replay.game, &replay.options).ok()?;
        let mut scores = Vec::new();
        for &(step, entry) in &replay.entries {
            recorder.follow(&[(step, entry)], step).ok()?;
            let status = recorder.scene.status();
            scores.push((status.steps, status.score));
        }
        Some(Self { code: replay.encode(), scores })
    }

    /// By game time, so that neither player's wait behind a card counts.
    pub fn score_at(&self, steps: u32) -> u32 {
        let reached = self.scores.partition_point(|&(at, _)| at <= steps);
        self.scores[..reached].last().map_or(0, |&(_, score)| score)
    }

    pub fn final_score(&self) -> u32 {
        self.score_at(u32::MAX)
    }
}
