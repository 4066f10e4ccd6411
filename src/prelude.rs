//! The names that a small game needs: `use priests_and_ufos::prelude::*;`.
//!
//! It can stand beside `use macroquad::prelude::*;`, because no name has two meanings.

pub use crate::SmallGame;
pub use crate::addons::any_scene::SceneBuilder;
pub use crate::addons::replayable::{Replayable, StoredCommand};
pub use crate::addons::report::{Ending, Outcome, Report};
pub use crate::addons::user_action::{Gesture, Refused, UserAction};
pub use crate::assets;
pub use crate::engine::actions::{
    Action, Delay, Easing, Fly, MoveTo, Parallel, Progress, Repeat, RotateBy, ScaleTo, Sequence, Timer,
};
pub use crate::engine::clock::STEP;
pub use crate::engine::pool::Handle;
pub use crate::engine::scene::Scene;
pub use crate::engine::transform::Transform;
pub use crate::engine::world::{World, WorldView};
pub use crate::engine::{Rect, Vec2, Vec3, ballistics, vec2, vec3};
pub use crate::graphics::art;
pub use crate::graphics::colour::{self, Colour};
pub use crate::graphics::effects::{Effect, Effects};
pub use crate::graphics::frame::Frame;
pub use crate::graphics::language::Phrase;
pub use crate::graphics::style::Style;
pub use crate::graphics::ui::{Button, Ui};
pub use crate::sound;
pub use rand::{RngExt, SeedableRng};
pub use std::process::ExitCode;

/// Random numbers that are the same on every computer: `Random::seed_from_u64(seed).random_range(1..=6)`.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
