use crate::engine::Vec3;
use crate::engine::actions::ActionManager;
use crate::engine::object::Objects;
use crate::engine::pool::Handle;
use crate::games::ufo::disk::{Disk, Throw};

/// What a disk collided with, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    /// The disk collided with another disk.
    Knock(Vec3),
    /// The disk bounced off the water.
    Skip(Vec3),
}

/// The course's `IActionManager`, an example of the Adapter pattern. The controller moves its disks only
/// through this trait, so it works with both kinds of motion.
pub trait FlightManager {
    /// Starts a disk's flight. `wind` is the wind speed along x.
    fn launch(&mut self, disk: Handle, throw: Throw, wind: f32);

    /// Moves every disk for one fixed step.
    fn step(&mut self, disks: &mut Objects<Disk>);

    /// Stops the flight of each disk for which `unwanted` returns `true`.
    fn cancel(&mut self, unwanted: &dyn Fn(Handle) -> bool);

    /// The action manager that holds the flights. It also knows which flights ended in the last step.
    fn actions(&self) -> &ActionManager;

    /// The collisions of the last step.
    fn impacts(&self) -> &[Impact];

    /// Whether the wind affects the disks. If not, the view does not show the wind.
    fn feels_wind(&self) -> bool;
}
