use crate::engine::Vec3;
use crate::engine::transform::Transform;
use dyn_clone::DynClone;
use std::any::{Any, type_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Running,
    /// The action has ended. It did not need the last `time_left` seconds, so the next action can use them.
    Done {
        time_left: f32,
    },
}

/// The course's `SSAction`. Only `advance` is required. The other methods are for the X-ray.
///
/// An action must derive `Clone`. A sequence repeats it by making a fresh copy, and the X-ray runs a copy to draw its path.
pub trait Action: Any + DynClone {
    /// Changes `transform` as the next `seconds` pass.
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress;

    /// From 0 at the start to 1 at the end. An action that never ends stays at 0.
    fn fraction_done(&self) -> f32 {
        0.0
    }

    /// The name of its type, without the modules in front.
    fn name(&self) -> &'static str {
        let path = type_name::<Self>();
        path.rsplit_once(':').map_or(path, |(_, name)| name)
    }

    /// `None` unless the action is a flight.
    fn velocity(&self) -> Option<Vec3> {
        None
    }

    /// The actions inside this one.
    fn children(&self) -> &[Box<dyn Action>] {
        &[]
    }
}

dyn_clone::clone_trait_object!(Action);

/// Lets actions of different types stand in one list: `vec![Delay::new(1.0).into(), MoveTo::new(to, 2.0).into()]`.
impl<A: Action> From<A> for Box<dyn Action> {
    fn from(action: A) -> Self {
        Box::new(action)
    }
}
