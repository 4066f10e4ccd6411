//! The course's core. It knows no game, and it needs no window.
//!
//! The [`director`] runs a [`scene`] in the fixed steps of the [`clock`]. The scene has a [`world`]: game objects in
//! a [`pool`], and the [`actions`] that move them. The [`camera`] says where they are on the screen.

pub mod actions;
pub mod ballistics;
pub mod camera;
pub mod clock;
pub mod director;
pub mod events;
pub mod object;
pub mod pool;
pub mod rigidbody;
pub mod scene;
pub mod transform;
pub mod world;

pub use macroquad::math::{Rect, Vec2, Vec3, vec2, vec3};
