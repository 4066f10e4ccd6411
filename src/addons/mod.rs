//! What a game can add to its [`Scene`](crate::engine::scene::Scene), one trait at a time. All of it is optional.
//!
//! | trait | gives the game |
//! |---|---|
//! | [`user_action::UserAction`] | buttons and commands |
//! | [`report::Report`] | an end card, stars and best results; no frames while it stands still |
//! | [`replayable::Replayable`] | replay codes, `verify`, and a game that survives a reload |
//! | [`inspect::Inspect`] | its own boxes and messages in the X-ray |
//! | [`options::GameOptions`] | its own options in links |
//! | [`menu::Menu`] | a picture and buttons on the title screen |
//!
//! The first four are switched on with [`any_scene::SceneBuilder`]. The last two go into a [`game::Game`].

pub mod any_scene;
pub mod game;
pub mod inspect;
pub mod menu;
pub mod options;
pub mod replayable;
pub mod report;
pub mod user_action;
