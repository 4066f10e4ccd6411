//! The status, the statistics and the result of a game. The shell shows them and sends them to the host page.

use super::controller::{Controller, Phase};
use super::gun::Gun;
use super::settings::Mode;
use super::{stars, text};
use crate::addons::report::{Ending, InputMode, Outcome, Pace, Rating, Stats, Status};

impl Controller {
    pub fn status(&self) -> Status {
        let is_playing = self.phase == Phase::Playing;
        Status {
            pace: if is_playing { Pace::Moving } else { Pace::Still },
            waiting: self.phase == Phase::Waiting,
            input: if is_playing { InputMode::Aiming } else { InputMode::Choosing },
            has_card: matches!(self.phase, Phase::Waiting | Phase::Cleared),
            score: self.score.total,
            steps: self.played,
            ..Status::default()
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let Phase::Over(outcome) = self.phase else { return None };
        let score = &self.score;
        let targets = stars::targets(self.gun.is_some());
        let mut lines = Vec::new();
        let (reached, needed) = if self.ruler.mode == Mode::Timed {
            let cleared = if outcome == Outcome::Won { self.rounds.round } else { self.rounds.round - 1 };
            if self.gun.is_some_and(Gun::is_empty) {
                lines.push(text::END_OUT_OF_SHOTS);
            }
            lines.push(text::END_CLEARED.with([score.total, cleared]));
            if let Some(next_star) = targets.rounds.into_iter().find(|&needed| cleared < needed) {
                lines.push(text::END_STAR_AT_ROUND.with([next_star]));
            }
            (cleared, targets.rounds)
        } else {
            let needed = targets.percents.map(|percent| (percent * score.possible).div_ceil(100));
            lines.push(text::END_SCORE.with([score.total, score.possible]));
            if let Some(next_star) = needed.into_iter().find(|&needed| score.total < needed) {
                lines.push(text::END_STAR_AT_SCORE.with([next_star]));
            }
            (score.total, needed)
        };
        lines.push(text::END_ACCURACY.with([score.accuracy(), score.longest_streak]));
        let mut stats = self.common_stats_with(("score", Some(score.total)));
        stats.push(("mark", Some(stars::mark(reached, needed))));
        Some(Ending {
            outcome,
            steps: self.played,
            stats,
            lines,
            rating: Some(Rating { stars: stars::earned(reached, needed), rank: score.total as i32 }),
            summary: text::SUMMARY_SCORE.with([score.total, score.hits, score.shots, self.rounds.round]),
            can_undo: false,
        })
    }

    pub fn stats(&self) -> Stats {
        self.common_stats_with(("ammo", self.gun.map(|gun| gun.shots_left)))
    }

    /// The statistics that both the result and the `state` message contain, followed by `extra`.
    fn common_stats_with(&self, extra: (&'static str, Option<u32>)) -> Stats {
        vec![
            ("hits", Some(self.score.hits)),
            ("shots", Some(self.score.shots)),
            ("round", Some(self.rounds.round)),
            extra,
        ]
    }
}
