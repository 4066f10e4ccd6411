//! What the X-ray shows of the lab and the quiz.

use super::ferry::Ferry;
use super::quiz::Quiz;
use super::search_lab::SearchLab;
use super::text;
use crate::addons::inspect::{ACTIONS, CONTROLLER, GUI, Inspect, POOL, Part};
use crate::engine::pool::Handle;
use crate::engine::world::WorldView;
use crate::graphics::language::{Language, Phrase};

impl Inspect for SearchLab {
    fn parts(&self) -> Vec<(&'static Part, &'static str)> {
        parts("src/lab/stepper.rs")
    }

    fn name(&self, _: WorldView, _: Handle) -> Phrase {
        text::NAME_BOAT
    }

    fn state(&self, part: &Part, language: Language) -> Vec<String> {
        state(&self.stepper.ferry, part, language)
    }
}

impl Inspect for Quiz {
    fn parts(&self) -> Vec<(&'static Part, &'static str)> {
        parts("src/lab/quiz/mod.rs")
    }

    fn name(&self, _: WorldView, _: Handle) -> Phrase {
        text::NAME_BOAT
    }

    fn state(&self, part: &Part, language: Language) -> Vec<String> {
        state(&self.ferry, part, language)
    }
}

fn parts(controller_file: &'static str) -> Vec<(&'static Part, &'static str)> {
    vec![
        (&GUI, "src/lab/view/mod.rs"),
        (&CONTROLLER, controller_file),
        (&POOL, "src/engine/pool.rs"),
        (&ACTIONS, "src/engine/actions/manager.rs"),
    ]
}

fn state(ferry: &Ferry, part: &Part, language: Language) -> Vec<String> {
    let crowd = ferry.state.on_start;
    if *part == CONTROLLER {
        vec![language.say(text::BANK_START.with([crowd.priests, crowd.devils]))]
    } else {
        Vec::new()
    }
}
