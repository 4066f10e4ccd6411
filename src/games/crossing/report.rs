//! What the controller tells others about itself: the director, the host page and the X-ray.

use super::cast::Piece;
use super::command::Command;
use super::controller::{Controller, Voyage};
use super::judge::Verdict;
use super::rules::{Crowd, Kind, Side};
use crate::engine::actions::ActionManager;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::machinery::{Machinery, Subject};
use crate::engine::pool::{Census, Handle};
use crate::engine::scene::{Ending, Merit, Outcome, Pace, Stats, Status};
use crate::engine::texts::{Language, Phrase, Text};

/// Crossings over the fewest that still earn two stars.
const NEAR_ENOUGH: u32 = 4;

impl Controller {
    pub fn status(&self) -> Status {
        let pace = match self.steps_left() {
            _ if self.is_busy() => Pace::Moving,
            Some(left) if self.played.is_some() && self.outcome.is_none() => {
                Pace::Counting((left - 1) % STEPS_PER_SECOND + 1)
            }
            _ => Pace::Still,
        };
        let (waiting, busy) = (self.played.is_none(), self.is_busy());
        Status { pace, waiting, busy, helped: self.helped, ..Status::default() }
    }

    pub fn steps_left(&self) -> Option<u32> {
        Some(self.settings.time_limit? - self.played.unwrap_or(0))
    }

    /// While a hint shows: the load to take, and the crossings left with it.
    pub fn hint(&self) -> Option<(Crowd, u32)> {
        let load = self.hinting.then(|| self.best_load())??;
        Some((load, self.graph.nodes[self.graph.find(self.state)?].to_goal?))
    }

    /// The head count of a bank, in words.
    pub fn roll_call(&self, side: Side) -> Phrase {
        let crowd = self.settings.puzzle.crowd_on(side, self.state);
        if side == Side::Start { Text::BankStart } else { Text::BankGoal }.with([crowd.priests, crowd.devils])
    }

    pub fn ending(&self) -> Option<Ending> {
        let (outcome, steps) = (self.outcome?, self.played?);
        let (crossings, fewest) = (self.crossings, self.graph.fewest_crossings());
        let (lines, merit) = match (outcome, fewest, self.verdict) {
            (Outcome::Won, Some(fewest), _) => {
                let stars = 1 + u8::from(crossings <= fewest + NEAR_ENOUGH) + u8::from(crossings == fewest);
                let line = Text::EndCrossings.with([crossings, fewest, steps / STEPS_PER_SECOND]);
                (vec![line], Some(Merit { stars, rank: -(crossings as i32) }))
            }
            (Outcome::Lost, _, Verdict::Lost(side)) => {
                (vec![Text::EndOutnumbered.into(), self.roll_call(side)], None)
            }
            _ => (vec![Text::EndTooSlow.into()], None),
        };
        let stats = vec![("crossings", Some(crossings)), ("fewest_crossings", fewest)];
        let undo = self.check(Command::Undo).ok().map(|()| Command::Undo.into());
        Some(Ending { outcome, steps, stats, lines, merit, best: Text::BestCrossings, undo })
    }

    pub fn stats(&self) -> Stats {
        let mut stats = vec![("crossings", Some(self.crossings))];
        if let Some((load, left)) = self.hint() {
            let hint =
                [("hint_priests", load.priests), ("hint_devils", load.devils), ("crossings_left", left)];
            stats.extend(hint.map(|(name, number)| (name, Some(number))));
        }
        stats
    }
}

impl Machinery for Controller {
    fn actions(&self) -> &ActionManager {
        &self.cast.actions
    }

    fn census(&self) -> Census {
        self.cast.bodies.census()
    }

    fn is_slot_used(&self, slot: u32) -> bool {
        self.cast.bodies.occupant(slot).is_some()
    }

    fn subject(&self, handle: Handle) -> Option<Subject> {
        let body = self.cast.bodies.get(handle)?;
        let name = match **body {
            Piece::Boat => Text::NameBoat.into(),
            Piece::Figure(figure) if self.roster.kind(figure) == Kind::Priest => {
                Text::NamePriest.with([figure as u32])
            }
            Piece::Figure(figure) => Text::NameDevil.with([figure as u32]),
        };
        Some(Subject {
            name,
            position: body.position,
            in_world: self.cast.bodies.locate(body, 1.0),
            worth: None,
        })
    }

    fn workings(&self, language: Language) -> Vec<String> {
        let mut lines = [Side::Goal, Side::Start].map(|side| language.say(self.roll_call(side))).to_vec();
        lines.push(if self.voyage == Voyage::Moored {
            format!("judge → {:?}", self.verdict)
        } else {
            "judge → ...".into()
        });
        lines
    }
}
