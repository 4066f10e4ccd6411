pub mod any_scene;
pub mod game;
pub mod inspect;
pub mod menu;
pub mod options;
