//! What the X-ray sees of this game.

use super::controller::{BoatState, Controller};
use super::{messages, text};
use crate::addons::inspect::{BodyInfo, Inspect};
use crate::engine::actions::ActionManager;
use crate::engine::pool::{Handle, Slots};
use crate::engine::scene::Outcome;
use crate::graphics::language::{Language, Phrase};
use crate::xray::log::Part;

impl Inspect for Controller {
    fn parts(&self) -> &'static [(Part, &'static str)] {
        &[
            (Part::Gui, "src/games/crossing/view/mod.rs"),
            (Part::Judge, "src/games/crossing/judge.rs"),
            (Part::Controller, "src/games/crossing/controller.rs"),
            (Part::Pool, "src/engine/pool.rs"),
            (Part::Actions, "src/engine/actions/manager.rs"),
        ]
    }

    fn state(&self, part: Part, language: Language) -> Vec<String> {
        let phrases = match part {
            Part::Judge => self.judge_state(),
            Part::Controller => {
                let aboard = self.roster.load();
                vec![text::STATE_CROSSING.with([self.crossings, aboard.priests, aboard.devils])]
            }
            Part::Pool => vec![text::STATE_KEPT],
            _ => Vec::new(),
        };
        phrases.into_iter().map(|phrase| language.say(phrase)).collect()
    }

    fn actions(&self) -> &ActionManager {
        &self.actors.actions
    }

    fn pool(&self) -> &dyn Slots {
        &self.actors.bodies
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let body = self.actors.bodies.get(handle)?;
        Some(BodyInfo {
            name: messages::name(body.data, &self.roster),
            position: body.position,
            in_world: self.actors.bodies.locate(body, 1.0),
            worth: None,
        })
    }
}

impl Controller {
    /// The rules' state runs ahead of the boat, so its head count is told only once the judge has had it.
    fn judge_state(&self) -> Vec<Phrase> {
        let has_sailed = self.crossings > 0 || !self.undone.is_empty();
        if self.outcome == Some(Outcome::TimeUp) {
            vec![text::STATE_TOO_LATE]
        } else if has_sailed && self.boat == BoatState::Moored {
            vec![
                messages::head_count(self.settings.puzzle, self.state),
                messages::verdict(self.verdict).into(),
            ]
        } else {
            vec![text::STATE_JUDGE_WAITS]
        }
    }
}
