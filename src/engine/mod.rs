//! The parts that know no game: time, actions, the pool, the camera, the description of a frame,
//! widgets, and the [`game::Game`] and [`scene::Scene`] traits that a game implements.

pub mod actions;
pub mod ballistics;
pub mod body;
pub mod camera;
pub mod clock;
pub mod pool;
pub mod rigidbody;
pub mod scene;

pub use macroquad::math::{Rect, Vec2, Vec3, vec2, vec3};
