//! The parts that know no game: time, actions, the pool, the camera, the description of a frame,
//! widgets, and the [`game::Game`] and [`scene::Scene`] traits that a game implements.

pub mod actions;
pub mod ballistics;
pub mod body;
pub mod camera;
pub mod clock;
pub mod colour;
pub mod effects;
pub mod forces;
pub mod frame;
pub mod game;
pub mod inspect;
pub mod layout;
pub mod log;
pub mod options;
pub mod picture;
pub mod pool;
pub mod rigidbody;
pub mod scene;
pub mod scenery;
pub mod search;
pub mod skybox;
pub mod sound;
pub mod style;
pub mod texts;
pub mod ui;

pub use macroquad::math::{Rect, Vec2, Vec3, vec2, vec3};
