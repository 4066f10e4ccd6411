//! Starts a program that holds one game. It opens straight into the game, with pause, restart and the X-ray.

use crate::addons::any_scene::SceneBuilder;
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::{Options, SEED};
use crate::engine::scene::Scene;
use std::process::ExitCode;

/// A student's own game. `examples/starter.rs` shows how to use it.
pub struct SmallGame {
    pub title: &'static str,
    /// The name is shown with the title: in a corner of the game, and at the top of the window or the page.
    pub author: &'static str,
}

impl SmallGame {
    /// `new_scene` is called at the start and at each restart. It gets a new seed for its random numbers.
    pub fn play<S, C>(self, new_scene: impl Fn(u64) -> SceneBuilder<S, C> + 'static) -> ExitCode
    where
        S: Scene + 'static,
        C: Copy + 'static,
    {
        let open = move |options: &Options| new_scene(options.get(&SEED).into()).build();
        // The game is needed until the program ends, so its memory is never freed.
        let game = Game {
            author: self.author,
            is_marked: false,
            restarts_with_new_seed: true,
            ..Game::new("game", self.title.into(), Box::leak(Box::new(open)))
        };
        crate::run(Catalogue(vec![game].leak()))
    }
}

/// The shortest way to run a scene that has no add-ons. `new_scene` is called at the start and at each restart.
pub fn play<S: Scene + 'static>(title: &'static str, new_scene: fn() -> S) -> ExitCode {
    SmallGame { title, author: "" }.play(move |_| SceneBuilder::new(new_scene()))
}
