//! The boxes of the diagram: what each is called, what it is for, where it stands, and who calls it.

use crate::engine::inspect::Inspect;
use crate::engine::log::Part;
use crate::engine::texts::Text;

pub struct About {
    pub name: Text,
    pub course_name: &'static str,
    pub job: Text,
    /// Its column and row. The controller is in the middle, so that no arrow crosses a box.
    pub cell: (usize, usize),
}

pub fn about(part: Part) -> About {
    let (name, course_name, job, cell) = match part {
        Part::Director => (Text::PartDirector, "SSDirector", Text::JobDirector, (0, 0)),
        Part::Gui => (Text::PartGui, "UserGUI", Text::JobGui, (1, 0)),
        Part::Score => (Text::PartScore, "ScoreRecorder", Text::JobScore, (2, 0)),
        Part::Judge => (Text::PartJudge, "Judge", Text::JobJudge, (0, 1)),
        Part::Controller => (Text::PartController, "FirstController", Text::JobController, (1, 1)),
        Part::Factory => (Text::PartFactory, "DiskFactory", Text::JobFactory, (2, 1)),
        Part::Pool => (Text::PartPool, "GameObject[]", Text::JobPool, (2, 1)),
        Part::Rounds => (Text::PartRounds, "RoundController", Text::JobRounds, (0, 2)),
        Part::Actions => (Text::PartActions, "SSActionManager", Text::JobActions, (1, 2)),
        Part::Adapter => (Text::PartAdapter, "IActionManager", Text::JobAdapter, (1, 2)),
        Part::Ruler => (Text::PartRuler, "Ruler", Text::JobRuler, (2, 2)),
        Part::Kinematic => (Text::PartKinematic, "CCActionManager", Text::JobKinematic, (0, 3)),
        Part::Physics => (Text::PartPhysics, "PhysicsActionManager", Text::JobPhysics, (1, 3)),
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
