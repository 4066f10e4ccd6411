//! The checks of the exercises.
//!
//! This package does not depend on the game. It includes only the game's files that the exercises need,
//! under the same module names. So it compiles in about a second after an edit.

// An exercise that is not written yet leaves names unused.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

mod checks;
mod report;

pub use report::run;

#[path = "../../../src/engine"]
mod engine {
    pub mod actions;
    pub mod ballistics;
    pub mod clock;
    pub mod events;
    pub mod object;
    pub mod pool;
    pub mod rigidbody;
    pub mod transform;

    pub use glam::{Vec2, Vec3, vec2, vec3};
}

#[path = "../../../src/games"]
mod games {
    pub mod crossing {
        pub mod crowd;
        pub mod judge;
        pub mod rules;
    }

    pub mod ufo {
        pub mod disk;
        pub mod field;
        pub mod score;

        pub mod motion {
            mod adapter;
            pub mod forces;
            mod physics;
            mod physics_fly;

            pub use adapter::{FlightManager, Impact};
            pub use physics::PhysicsManager;
            pub use physics_fly::PhysicsFly;
        }
    }
}
