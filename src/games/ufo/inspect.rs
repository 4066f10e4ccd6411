//! What the X-ray sees of this game.

use super::controller::{Controller, Phase};
use super::ruler::{Ruler, Worth, factors, size_odds, speeds};
use super::settings::{Mode, Motion};
use super::{messages, motion, text};
use crate::addons::inspect::{BodyInfo, Inspect, TwoFlights};
use crate::engine::actions::ActionManager;
use crate::engine::pool::{Handle, Pool, Slots};
use crate::graphics::language::Language;
use crate::xray::log::Part;
use std::ops::RangeInclusive;

impl Inspect for Controller {
    fn parts(&self) -> &'static [(Part, &'static str)] {
        &[
            (Part::Gui, "src/games/ufo/view/mod.rs"),
            (Part::Score, "src/games/ufo/score.rs"),
            (Part::Judge, "src/games/ufo/judge.rs"),
            (Part::Controller, "src/games/ufo/controller.rs"),
            (Part::Factory, "src/games/ufo/factory.rs"),
            (Part::Rounds, "src/games/ufo/rounds.rs"),
            (Part::Adapter, "src/games/ufo/motion/adapter.rs"),
            (Part::Ruler, "src/games/ufo/ruler.rs"),
            (Part::Kinematic, "src/games/ufo/motion/kinematic.rs"),
            (Part::Physics, "src/games/ufo/motion/physics.rs"),
        ]
    }

    fn state(&self, part: Part, language: Language) -> Vec<String> {
        let (rounds, score) = (&self.rounds, &self.score);
        let phrase = match (part, self.ruler.mode) {
            (Part::Controller, _) => text::STATE_SKY.with([self.sky.count() as u32]),
            (Part::Judge, _) => self.verdict.map_or(text::STATE_NO_SHOT, messages::verdict),
            (Part::Score, _) => text::STATE_SCORE.with([score.total, score.hits, score.shots]),
            (Part::Rounds, Mode::Swarm(size)) => text::XRAY_SWARM.with([size]),
            (Part::Rounds, _) => text::STATE_ROUNDS.with([rounds.round, rounds.trials]),
            (Part::Ruler, _) => return self.ruler_state(language),
            (Part::Physics, _) if self.sky.flights().feels_wind() => {
                text::WIND_SPEED.with([self.sky.wind.abs() as u32])
            }
            _ => return Vec::new(),
        };
        vec![language.say(phrase)]
    }

    fn manager(&self) -> Part {
        self.sky.flights().part()
    }

    fn actions(&self) -> &ActionManager {
        self.sky.flights().actions()
    }

    fn pool(&self) -> &dyn Slots {
        self.sky.disks()
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let disk = self.sky.disks().get(handle)?;
        let formula = match disk.data.worth {
            Worth::Rounds { base, across, up } => Some(format!("{base} × floor(({across}+{up})/2)")),
            Worth::Timed { factor, size } => {
                // Cut, not rounded, so that the sum as shown gives the same points.
                Some(format!("floor(5 × {:.1}/{size})", (factor * 10.0).floor() / 10.0))
            }
            Worth::Nothing => None,
        };
        let worth = formula.map(|formula| format!("{formula} = {}", disk.data.worth.points()));
        Some(BodyInfo {
            name: messages::name(handle),
            position: disk.position,
            in_world: disk.position,
            worth,
        })
    }

    fn reuses(&self) -> Option<bool> {
        self.ruler.mode.is_swarm().then_some(self.sky.disks().reuses)
    }

    /// The first throw of the last trial, given to a spare manager of each kind.
    fn two_flights(&self) -> Option<TwoFlights> {
        // Before the start the X-ray does not count as help, so it must not give the first throw away.
        let seed = if self.phase == Phase::Waiting { !self.ruler.seed } else { self.ruler.seed };
        let throw = Ruler { seed, ..self.ruler }.trial(self.rounds.round, self.last_trial()).next()?;
        let disk = Pool::default().insert(());
        let flight = |kind| {
            let mut manager = motion::manager(kind, self.ruler);
            manager.launch(disk, throw, self.sky.wind);
            Some(manager.actions().jobs().next()?.action.clone())
        };
        let (kinematic, physics) = (flight(Motion::Kinematic)?, flight(Motion::Physics)?);
        Some(TwoFlights { from: throw.from, floor: self.ruler.field().floor, kinematic, physics })
    }
}

impl Controller {
    /// From 0. It is the first while none has been thrown.
    fn last_trial(&self) -> u32 {
        self.rounds.trials.saturating_sub(1)
    }

    fn ruler_state(&self, language: Language) -> Vec<String> {
        let (round, trial) = (self.rounds.round, self.last_trial());
        let span = |range: RangeInclusive<u32>| match range.into_inner() {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}–{high}"),
        };
        let mut lines = vec![language.fill(text::STATE_THROWS, &[&span(self.ruler.count(round, trial))])];
        match self.ruler.mode {
            Mode::Rounds(_) => {
                let [across, up] = speeds(round, trial).map(span);
                lines.push(language.fill(text::STATE_SPEEDS, &[&across, &up]));
            }
            Mode::Timed => {
                let (lowest, highest) = factors(round).into_inner();
                lines.push(
                    language.fill(text::STATE_FACTOR, &[&format!("{lowest:.1}"), &format!("{highest:.1}")]),
                );
                lines.push(language.say(text::STATE_SIZES.with(size_odds(round))));
            }
            Mode::Swarm(_) => {}
        }
        lines
    }
}
