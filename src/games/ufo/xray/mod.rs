//! What the X-ray shows of this game.

use super::controller::Controller;
use super::ruler::{Worth, factors, size_odds, speeds};
use super::scene::HitUfo;
use super::settings::{Mode, Motion};
use super::text;
use crate::addons::inspect::{CONTROLLER, GUI, Inspect, JUDGE, Message, Part};
use crate::engine::Rect;
use crate::engine::events::EventReader;
use crate::engine::pool::Handle;
use crate::engine::world::WorldView;
use crate::graphics::frame::Frame;
use crate::graphics::language::{Language, Phrase};

mod messages;
pub mod parts;
mod two_flights;

use parts::{ADAPTER, FACTORY, KINEMATIC, PHYSICS, ROUNDS, RULER, SCORE};
use std::ops::RangeInclusive;

impl Inspect for HitUfo {
    fn parts(&self) -> Vec<(&'static Part, &'static str)> {
        vec![
            (&GUI, "src/games/ufo/view/mod.rs"),
            (&JUDGE, "src/games/ufo/judge.rs"),
            (&CONTROLLER, "src/games/ufo/controller.rs"),
            (&FACTORY, "src/games/ufo/factory.rs"),
            (&ROUNDS, "src/games/ufo/rounds.rs"),
            (&ADAPTER, "src/games/ufo/motion/adapter.rs"),
            (&RULER, "src/games/ufo/ruler.rs"),
            (&SCORE, "src/games/ufo/score.rs"),
            (&KINEMATIC, "src/games/ufo/motion/kinematic.rs"),
            (&PHYSICS, "src/games/ufo/motion/physics.rs"),
        ]
    }

    fn messages(&self, _: WorldView, reader: &mut EventReader) -> Vec<Message> {
        reader.read(&self.controller.events).flat_map(|event| messages::of(event, self.manager())).collect()
    }

    fn name(&self, world: WorldView, disk: Handle) -> Phrase {
        let name = if world.objects.info(disk).is_some() { text::NAME_DISK } else { text::NAME_FREED };
        name.with([disk.slot])
    }

    fn state(&self, part: &Part, language: Language) -> Vec<String> {
        let game = &self.controller;
        let (rounds, score) = (&game.rounds, &game.score);
        let phrase = match (part.course_name, game.ruler.mode) {
            ("FirstController", _) => text::STATE_SKY.with([game.factory.in_use() as u32]),
            ("Judge", _) => game.verdict.map_or(text::STATE_NO_SHOT, messages::verdict),
            ("ScoreRecorder", _) => text::STATE_SCORE.with([score.total, score.hits, score.shots]),
            ("RoundController", Mode::Swarm(size)) => text::XRAY_SWARM.with([size]),
            ("RoundController", _) => text::STATE_ROUNDS.with([rounds.round, rounds.trials]),
            ("Ruler", _) => return game.ruler_state(language),
            ("IActionManager", _) => {
                return vec![language.fill(text::STATE_ADAPTER, &[self.manager().course_name])];
            }
            ("CCActionManager" | "PhysicsActionManager", _) if part != self.manager() => text::STATE_IDLE,
            ("PhysicsActionManager", _) => text::WIND_SPEED.with([game.wind.abs() as u32]),
            _ => return Vec::new(),
        };
        vec![language.say(phrase)]
    }

    fn manager(&self) -> &'static Part {
        match self.settings.motion {
            Motion::Kinematic => &KINEMATIC,
            Motion::Physics => &PHYSICS,
        }
    }

    fn pool(&self) -> &'static Part {
        &FACTORY
    }

    fn score_formula(&self, disk: Handle) -> Option<String> {
        let worth = self.controller.factory.disks().get(disk)?.data.worth;
        let formula = match worth {
            Worth::Rounds { base, across, up } => format!("{base} × floor(({across}+{up})/2)"),
            // The factor is rounded down, so that the formula on the screen gives the same points.
            Worth::Timed { factor, size } => {
                format!("floor(5 × {:.1}/{size})", (factor * 10.0).floor() / 10.0)
            }
            Worth::Nothing => return None,
        };
        Some(format!("{formula} = {}", worth.points()))
    }

    /// Only the swarm mode lets the player turn reuse off. The other modes have replays, which name a disk by
    /// its pool slot, so the slots must not change.
    fn reuses(&self) -> Option<bool> {
        self.settings.mode.is_swarm().then_some(!self.controller.factory.never_reuses)
    }

    fn set_reuse(&mut self, reuses: bool) {
        self.controller.factory.never_reuses = !reuses && self.settings.mode.is_swarm();
    }

    fn own_tab(&self) -> Option<(&'static str, Phrase)> {
        Some(("two-motions", text::XRAY_MOTION))
    }

    fn draw_own_tab(&self, area: Rect, text_size: f32, frame: &mut Frame) {
        two_flights::draw(&self.controller, area, text_size, frame);
    }
}

impl Controller {
    /// The number of the last trial that was thrown, counted from 0. Before the first throw it is 0.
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
