//! The parts that know no game: time, actions, the pool, the camera and the description of a frame.

pub mod actions;
pub mod ballistics;
pub mod body;
pub mod camera;
pub mod clock;
pub mod colour;
pub mod effects;
pub mod frame;
pub mod machinery;
pub mod picture;
pub mod pool;
pub mod scene;
pub mod scenery;
pub mod skybox;
pub mod sound;
pub mod texts;
pub mod trail;
pub mod ui;

pub use macroquad::math::{Rect, Vec2, Vec3, vec2, vec3};
