//! The Adapter pattern: one trait, [`FlightManager`], with two implementations that move disks in different
//! ways.

mod adapter;
pub mod forces;
mod kinematic;
mod physics;
mod physics_fly;

pub use adapter::{FlightManager, Impact};
pub use kinematic::KinematicManager;
pub use physics::PhysicsManager;
pub use physics_fly::PhysicsFly;

use super::ruler::Ruler;
use super::settings::Motion;

/// This is the only place that chooses between the two implementations.
pub fn manager(motion: Motion, ruler: Ruler) -> Box<dyn FlightManager> {
    match motion {
        Motion::Kinematic => Box::new(KinematicManager::new(ruler.field())),
        Motion::Physics => Box::new(PhysicsManager::new(ruler.field(), !ruler.mode.is_swarm())),
    }
}
