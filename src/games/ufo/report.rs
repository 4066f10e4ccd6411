//! What the controller tells others about itself: the director, the host page and the X-ray.

use super::controller::{Controller, Phase};
use super::gun::Gun;
use super::ruler::{Worth, factors, size_odds, speeds};
use super::settings::Mode;
use super::stars;
use crate::engine::actions::ActionManager;
use crate::engine::inspect::{BodyInfo, Inspect};
use crate::engine::pool::{Handle, PoolCounts};
use crate::engine::scene::{Ending, InputMode, Outcome, Pace, Rating, Stats, Status};
use crate::engine::texts::{Language, Text, tenths};
use std::ops::RangeInclusive;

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
        let targets = stars::targets(self.gun.is_some());
        let mut lines = Vec::new();
        let (reached, needed) = if self.ruler.mode == Mode::Timed {
            let cleared = self.rounds.round - u32::from(outcome != Outcome::Won);
            lines.extend(self.gun.is_some_and(Gun::is_empty).then_some(Text::EndOutOfShots.phrase()));
            lines.push(Text::EndCleared.with([score.total, cleared]));
            let next = targets.rounds.into_iter().find(|&needed| cleared < needed);
            lines.extend(next.map(|needed| Text::EndStarAtRound.with([needed])));
            (cleared, targets.rounds)
        } else {
            let needed = targets.shares.map(|share| (share * score.possible).div_ceil(100));
            lines.push(Text::EndScore.with([score.total, score.possible]));
            let next = needed.into_iter().find(|&needed| score.total < needed);
            lines.extend(next.map(|needed| Text::EndStarAtScore.with([needed])));
            (score.total, needed)
        };
        lines.push(Text::EndAccuracy.with([score.accuracy(), score.longest_streak]));
        let mut stats = self.counts_and(("score", Some(score.total)));
        stats.push(("mark", Some(stars::mark(reached, needed))));
        Some(Ending {
            outcome,
            steps: self.played,
            stats,
            lines,
            rating: Some(Rating { stars: stars::earned(reached, needed), rank: score.total as i32 }),
            summary: Text::SummaryScore.with([score.total, score.hits, score.shots, self.rounds.round]),
            can_undo: false,
        })
    }

    pub fn stats(&self) -> Stats {
        self.counts_and(("ammo", self.gun.map(|gun| gun.shots_left)))
    }

    /// What both a result and the `state` message say, and one thing more.
    fn counts_and(&self, more: (&'static str, Option<u32>)) -> Stats {
        vec![
            ("hits", Some(self.score.hits)),
            ("shots", Some(self.score.shots)),
            ("round", Some(self.rounds.round)),
            more,
        ]
    }
}

impl Inspect for Controller {
    fn actions(&self) -> &ActionManager {
        self.sky.flights().actions()
    }

    fn counts(&self) -> PoolCounts {
        self.sky.disks().counts()
    }

    fn is_slot_used(&self, slot: u32) -> bool {
        self.sky.disks().occupant(slot).is_some()
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let disk = self.sky.disks().get(handle)?;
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
        let mut lines = match self.ruler.mode {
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
        };
        let flights = self.sky.flights();
        let mut adapter = format!("IActionManager = {}", flights.name());
        if flights.feels_wind() {
            adapter += &format!("   {} {}", language.say(Text::Wind), tenths(self.sky.wind));
        }
        lines.push(adapter);
        lines
    }
}
