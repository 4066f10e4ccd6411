use crate::engine::Vec3;
use enum_dispatch::enum_dispatch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Running,
    /// Over, with `spare` seconds of the slice left for whatever comes next.
    Done {
        spare: f32,
    },
}

/// What every action can do.
#[enum_dispatch]
pub trait Act {
    fn name(&self) -> &'static str;

    /// Moves `position` on by `seconds`. The longer ones are `#[inline(never)]`, which keeps the manager's loop small for the swarm.
    fn advance(&mut self, position: &mut Vec3, seconds: f32) -> Progress;

    /// Makes it ready to run again from wherever its target then is.
    fn rewind(&mut self);

    /// From 0 at the start to 1 at the end.
    fn fraction_done(&self) -> f32;
}
