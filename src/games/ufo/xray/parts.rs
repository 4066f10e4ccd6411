//! Hit UFO's own boxes in the class diagram.

use crate::addons::inspect::Part;
use crate::games::ufo::text;

pub const SCORE: Part =
    Part { is_a_rule: true, ..Part::new(text::PART_SCORE, "ScoreRecorder", text::JOB_SCORE, (2, 0)) };
pub const ROUNDS: Part =
    Part { is_a_rule: true, ..Part::new(text::PART_ROUNDS, "RoundController", text::JOB_ROUNDS, (0, 2)) };
pub const RULER: Part =
    Part { is_a_rule: true, ..Part::new(text::PART_RULER, "Ruler", text::JOB_RULER, (2, 2)) };
pub const FACTORY: Part = Part::new(text::PART_FACTORY, "DiskFactory", text::JOB_FACTORY, (2, 1));
pub const ADAPTER: Part = Part::new(text::PART_ADAPTER, "IActionManager", text::JOB_ADAPTER, (1, 2));
pub const KINEMATIC: Part = Part {
    callers: &[&ADAPTER],
    ..Part::new(text::PART_KINEMATIC, "CCActionManager", text::JOB_KINEMATIC, (0, 3))
};
pub const PHYSICS: Part = Part {
    callers: &[&ADAPTER],
    ..Part::new(text::PART_PHYSICS, "PhysicsActionManager", text::JOB_PHYSICS, (1, 3))
};
