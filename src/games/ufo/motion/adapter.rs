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
    /// The water. The disk bounced and flew on.
    Skip(Vec3),
}

/// The course's `IActionManager`. The controller moves its disks only through this trait.
pub trait FlightManager {
    /// Starts a disk's flight. `wind` is the wind speed along x.
    fn launch(&mut self, disk: Handle, throw: Throw, wind: f32);

    /// Moves every disk for one fixed step.
    fn step(&mut self, disks: &mut Objects<Disk>);

    /// Cancels the flight of each disk for which `unwanted` returns true.
    fn cancel(&mut self, unwanted: &dyn Fn(Handle) -> bool);

    /// The action manager that holds the flights. It also knows which flights ended in the last step.
    fn actions(&self) -> &ActionManager;

    /// The collisions of the last step.
    fn impacts(&self) -> &[Impact];

    /// Whether the wind affects the disks. The view shows the wind only if it does.
    fn feels_wind(&self) -> bool;
}
