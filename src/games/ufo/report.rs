//! What the controller tells others about itself: the director, the host page and the X-ray.

use super::controller::{Controller, Phase};
use super::ruler::{Worth, factors, size_odds, speeds};
use super::settings::Mode;
use crate::engine::actions::ActionManager;
use crate::engine::inspect::{BodyInfo, Inspect};
use crate::engine::pool::{Handle, PoolCounts};
use crate::engine::scene::{Ending, InputMode, Outcome, Pace, Rating, Stats, Status};
use crate::engine::texts::{Language, Text, tenths};
use std::ops::RangeInclusive;

/// What earns each star: percent of the possible points, or timed rounds cleared.
const STAR_SHARES: [u32; 3] = [20, 45, 70];
const STAR_ROUNDS: [u32; 3] = [2, 5, 10];

impl Controller {
    pub fn status(&self) -> Status {
        let is_playing = self.phase == Phase::Playing;
        Status {
            pace: if is_playing { Pace::Moving } else { Pace::Still },
            waiting: self.phase == Phase::Waiting,
            input: if is_playing { InputMode::Aiming } else { InputMode::Choosing },
            score: self.score.total,
            steps: self.played,
            ..Status::default()
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let Phase::Over(outcome) = self.phase else { return None };
        let score = &self.score;
        let (headline, reached, thresholds) = if self.ruler.mode == Mode::Timed {
            let cleared = self.rounds.round - u32::from(outcome != Outcome::Won);
            (Text::EndCleared.with([score.total, cleared]), cleared, STAR_ROUNDS)
        } else {
            (
                Text::EndScore.with([score.total, score.possible]),
                100 * score.total / score.possible,
                STAR_SHARES,
            )
        };
        let stars = thresholds.iter().filter(|&&needed| reached >= needed).count() as u8;
        let mut stats = self.stats();
        stats.push(("score", Some(score.total)));
        Some(Ending {
            outcome,
            steps: self.played,
            stats,
            lines: vec![headline, Text::EndAccuracy.with([score.accuracy(), score.longest_streak])],
            rating: Some(Rating { stars, rank: score.total as i32 }),
            summary: Text::SummaryScore.with([score.total, score.hits, score.shots, self.rounds.round]),
            can_undo: false,
        })
    }

    pub fn stats(&self) -> Stats {
        vec![
            ("hits", Some(self.score.hits)),
            ("shots", Some(self.score.shots)),
            ("round", Some(self.rounds.round)),
        ]
    }
}

impl Inspect for Controller {
    fn actions(&self) -> &ActionManager {
        &self.actions
    }

    fn counts(&self) -> PoolCounts {
        self.factory.disks().counts()
    }

    fn is_slot_used(&self, slot: u32) -> bool {
        self.factory.disks().occupant(slot).is_some()
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let disk = self.factory.disks().get(handle)?;
        let formula = match disk.data.worth {
            Worth::Rounds { base, across, up } => Some(format!("{base} × floor(({across}+{up})/2)")),
            Worth::Timed { factor, size } => {
                // Cut, not rounded, so that the sum as shown gives the same points.
                Some(format!("floor(5 × {}/{size})", tenths((factor * 10.0).floor() / 10.0)))
            }
            Worth::Nothing => None,
        };
        let worth = formula.map(|formula| format!("{formula} = {}", disk.data.worth.points()));
        Some(BodyInfo {
            name: Text::NameDisk.with([handle.slot]),
            position: disk.position,
            in_world: disk.position,
            worth,
        })
    }

    fn rule_lines(&self, language: Language) -> Vec<String> {
        let (round, trial) = (self.rounds.round, self.rounds.trials.saturating_sub(1));
        let span = |range: RangeInclusive<u32>| format!("{}..={}", range.start(), range.end());
        let count = self.ruler.count(round, trial);
        let heading = language.say(Text::XrayRuler.with([round, trial, *count.start(), *count.end()]));
        match self.ruler.mode {
            Mode::Rounds(_) => {
                let [across, up] = speeds(round, trial).map(span);
                vec![heading, format!("|vx| {across}   vy {up}")]
            }
            Mode::Timed => {
                let [two, three, four] = size_odds(round);
                vec![
                    heading,
                    format!("f {}..=5   2:3:4 = {two}:{three}:{four}", tenths(*factors(round).start())),
                ]
            }
            Mode::Swarm(size) => vec![language.say(Text::XraySwarm.with([size]))],
        }
    }
}
