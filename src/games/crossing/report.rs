//! The status, the statistics and the result of a game. The shell shows them and sends them to the host page.

use super::command::Command;
use super::controller::Controller;
use super::crowd::Crowd;
use super::judge::Verdict;
use super::rules::Side;
use super::text;
use crate::addons::report::{Ending, Outcome, Pace, Rating, Stats, Status};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::graphics::language::Phrase;

/// A win earns two stars if it has at most this many crossings more than the shortest solution.
const EXTRA_CROSSINGS_FOR_TWO_STARS: u32 = 4;

impl Controller {
    pub fn status(&self) -> Status {
        let pace = match self.steps_left() {
            _ if self.is_busy() => Pace::Moving,
            Some(left) if self.played.is_some() && self.outcome.is_none() => {
                // The clock on the screen changes after this many steps.
                Pace::Counting((left - 1) % STEPS_PER_SECOND + 1)
            }
            _ => Pace::Still,
        };
        let (waiting, busy) = (self.played.is_none(), self.is_busy());
        Status {
            pace,
            waiting,
            busy,
            helped: self.helped,
            steps: self.played.unwrap_or(0),
            ..Status::default()
        }
    }

    pub fn steps_left(&self) -> Option<u32> {
        Some(self.settings.step_limit()? - self.played.unwrap_or(0))
    }

    /// The hint that is showing, if any: the passengers to take next, and the number of crossings still
    /// needed.
    pub fn hint(&self) -> Option<(Crowd, u32)> {
        if !self.hinting {
            return None;
        }
        let here = self.graph.find(self.state)?;
        Some((self.best_load()?, self.graph.nodes[here].to_goal?))
    }

    /// The message for a lost game: the numbers of priests and devils on the bank, and how many are in the
    /// boat.
    fn loss_message(&self, side: Side) -> Phrase {
        let crowd = self.settings.puzzle.crowd_on(side, self.state);
        let passengers = if side == self.state.boat { self.roster.load().size() } else { 0 };
        let text = match (side, passengers) {
            (Side::Start, 0) => text::END_LOST_START,
            (Side::Goal, 0) => text::END_LOST_GOAL,
            (Side::Start, _) => text::END_LOST_START_ABOARD,
            (Side::Goal, _) => text::END_LOST_GOAL_ABOARD,
        };
        text.with([crowd.priests, crowd.devils, passengers])
    }

    pub fn ending(&self) -> Option<Ending> {
        let (outcome, steps) = (self.outcome?, self.played?);
        let (crossings, fewest) = (self.crossings, self.graph.fewest_crossings());
        let (lines, rating) = match (outcome, fewest, self.verdict) {
            (Outcome::Won, Some(fewest), _) => {
                let stars = match crossings - fewest {
                    0 => 3,
                    1..=EXTRA_CROSSINGS_FOR_TWO_STARS => 2,
                    _ => 1,
                };
                let line = text::END_CROSSINGS.with([crossings, fewest, steps / STEPS_PER_SECOND]);
                (vec![line], Some(Rating { stars, rank: -(crossings as i32) }))
            }
            (Outcome::Lost, _, Verdict::Lost(side)) => (vec![self.loss_message(side)], None),
            _ => (vec![text::END_TOO_SLOW], None),
        };
        let mark = fewest.filter(|_| outcome == Outcome::Won).map_or(0, |fewest| 100 * fewest / crossings);
        let stats = vec![("crossings", Some(crossings)), ("fewest_crossings", fewest), ("mark", Some(mark))];
        let summary = match fewest {
            Some(fewest) => text::SUMMARY_CROSSINGS.with([crossings, fewest]),
            None => text::SUMMARY_NO_SOLUTION.with([crossings]),
        };
        let can_undo = self.check(Command::Undo).is_ok();
        Some(Ending { outcome, steps, stats, lines, summary, rating, can_undo })
    }

    pub fn stats(&self) -> Stats {
        let everyone = self.settings.puzzle.everyone;
        let mut stats = vec![
            ("crossings", Some(self.crossings)),
            ("priest_rowers", Some(everyone.priest_rowers)),
            ("devil_rowers", Some(everyone.devil_rowers)),
        ];
        if let Some((load, left)) = self.hint() {
            stats.push(("hint_priests", Some(load.priests)));
            stats.push(("hint_devils", Some(load.devils)));
            stats.push(("crossings_left", Some(left)));
            if self.settings.puzzle.limits_rowers() {
                stats.push(("hint_priest_rowers", Some(load.priest_rowers)));
                stats.push(("hint_devil_rowers", Some(load.devil_rowers)));
            }
        }
        stats
    }
}
