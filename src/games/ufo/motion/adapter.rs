use crate::engine::Vec3;
use crate::engine::actions::ActionManager;
use crate::engine::object::Objects;
use crate::engine::pool::Handle;
use crate::games::ufo::disk::{Disk, Throw};

/// Something that a disk struck, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    /// Another disk.
    Knock(Vec3),
    /// The water, off which it flew on.
    Skip(Vec3),
}

/// The course's `IActionManager`: all that the controller knows of what flies its disks.
pub trait FlightManager {
    /// Starts a disk's flight. `wind` is the speed of the air along x.
    fn launch(&mut self, disk: Handle, throw: Throw, wind: f32);

    /// Flies every disk for one fixed step.
    fn step(&mut self, disks: &mut Objects<Disk>);

    /// Drops the flights of the disks that `unwanted` picks.
    fn cancel(&mut self, unwanted: &dyn Fn(Handle) -> bool);

    /// The flights, and which of them ended in the last step.
    fn actions(&self) -> &ActionManager;

    /// What the disks struck in the last step.
    fn impacts(&self) -> &[Impact];

    /// Whether the wind makes any difference, and so is worth showing.
    fn feels_wind(&self) -> bool;
}
