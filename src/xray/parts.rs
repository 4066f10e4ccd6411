//! The boxes of the diagram: what each is called, what it is for, where it stands, and who calls it.

use super::log::Part;
use super::text;
use crate::addons::inspect::Inspect;
use crate::graphics::language::Phrase;

pub struct About {
    pub name: Phrase,
    pub course_name: &'static str,
    pub job: Phrase,
    /// Its column and row. The controller is in the middle, so that no arrow crosses a box.
    pub cell: (usize, usize),
}

pub fn about(part: Part) -> About {
    let (name, course_name, job, cell) = match part {
        Part::Director => (text::PART_DIRECTOR, "SSDirector", text::JOB_DIRECTOR, (0, 0)),
        Part::Gui => (text::PART_GUI, "UserGUI", text::JOB_GUI, (1, 0)),
        Part::Score => {
            (crate::games::ufo::text::PART_SCORE, "ScoreRecorder", crate::games::ufo::text::JOB_SCORE, (2, 0))
        }
        Part::Judge => (text::PART_JUDGE, "Judge", text::JOB_JUDGE, (0, 1)),
        Part::Controller => (text::PART_CONTROLLER, "FirstController", text::JOB_CONTROLLER, (1, 1)),
        Part::Factory => (
            crate::games::ufo::text::PART_FACTORY,
            "DiskFactory",
            crate::games::ufo::text::JOB_FACTORY,
            (2, 1),
        ),
        Part::Pool => (text::PART_POOL, "GameObject[]", text::JOB_POOL, (2, 1)),
        Part::Rounds => (
            crate::games::ufo::text::PART_ROUNDS,
            "RoundController",
            crate::games::ufo::text::JOB_ROUNDS,
            (0, 2),
        ),
        Part::Actions => (text::PART_ACTIONS, "SSActionManager", text::JOB_ACTIONS, (1, 2)),
        Part::Adapter => (
            crate::games::ufo::text::PART_ADAPTER,
            "IActionManager",
            crate::games::ufo::text::JOB_ADAPTER,
            (1, 2),
        ),
        Part::Ruler => {
            (crate::games::ufo::text::PART_RULER, "Ruler", crate::games::ufo::text::JOB_RULER, (2, 2))
        }
        Part::Kinematic => (
            crate::games::ufo::text::PART_KINEMATIC,
            "CCActionManager",
            crate::games::ufo::text::JOB_KINEMATIC,
            (0, 3),
        ),
        Part::Physics => (
            crate::games::ufo::text::PART_PHYSICS,
            "PhysicsActionManager",
            crate::games::ufo::text::JOB_PHYSICS,
            (1, 3),
        ),
    };
    About { name, course_name, job, cell }
}

/// The arrows of the diagram that end at `part` start from these. Answers come back along the same arrows.
pub fn callers(part: Part) -> &'static [Part] {
    match part {
        Part::Gui => &[],
        Part::Director => &[Part::Gui],
        Part::Controller => &[Part::Gui, Part::Director],
        Part::Kinematic | Part::Physics => &[Part::Adapter],
        _ => &[Part::Controller],
    }
}

/// A game's own parts and the director, each with its file.
pub fn all(scene: &dyn Inspect) -> impl Iterator<Item = (Part, &'static str)> {
    [(Part::Director, "src/shell/director.rs")].into_iter().chain(scene.parts().iter().copied())
}

pub fn has(scene: &dyn Inspect, wanted: Part) -> bool {
    all(scene).any(|(part, _)| part == wanted)
}
