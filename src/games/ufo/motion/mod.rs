//! The adapter: one interface, and the two ways of flying a disk that stand behind it.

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

/// The one place that chooses between the two.
pub fn manager(motion: Motion, ruler: Ruler) -> Box<dyn FlightManager> {
    match motion {
        Motion::Kinematic => Box::new(KinematicManager::new(ruler.field())),
        Motion::Physics => Box::new(PhysicsManager::new(ruler.field(), !ruler.mode.is_swarm())),
    }
}
