//! The course's `SSDirector`. It owns the scene that is playing and the stack of cards over it, and it
//! changes scenes, pauses and restarts.

use super::catalogue::{Catalogue, GameEntry};
use super::command::Overlay;
use super::link::Link;
use super::options::{HELP, MENU, SEED};
use super::play::Play;
use super::problem::Problem;
use super::replay::Replay;
use super::session::Session;
use crate::engine::options::Options;
use crate::engine::scene::Status;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Director {
    pub games: Catalogue,
    /// What is playing or was last chosen. They have a seed only if the link gave one.
    pub options: Options,
    /// None at the title screen.
    pub play: Option<Play>,
    /// Nobody can see the game.
    pub is_hidden: bool,
    /// The game is paused while there are any.
    overlays: Vec<Overlay>,
    seeds: Xoshiro256PlusPlus,
}

impl Director {
    /// Opens what `link` asks for. Seeds are drawn from `entropy`.
    pub fn new(games: Catalogue, link: &Link, entropy: u64) -> Result<Self, Problem> {
        let seeds = Xoshiro256PlusPlus::seed_from_u64(entropy);
        let options = link.options.clone();
        let mut director = Self { games, options, play: None, is_hidden: false, overlays: Vec::new(), seeds };
        if let Some(code) = &link.replay {
            director.change_scene(Some(Play::watch(Replay::decode(code, games)?)?));
        } else if let Some(game) = link.game(games) {
            director.open(game, &link.options);
        }
        Ok(director)
    }

    /// Starts a new game, with `chosen` in place of the options so far.
    pub fn open(&mut self, game: &'static GameEntry, chosen: &Options) {
        self.options = self.options.clone().with_all(chosen);
        let seed = self.options.given(&SEED).unwrap_or_else(|| self.seeds.random());
        let session = Session::open(game, &self.options.clone().with(&SEED, seed));
        self.change_scene(Some(Play::new(session.expect("links and choosers check their options"))));
    }

    pub fn show_menu(&mut self) {
        self.change_scene(None);
    }

    pub fn restart(&mut self) {
        let Some(play) = self.play.take() else { return };
        match play.playback {
            Some(playback) => self.change_scene(Play::watch(playback.replay).ok()),
            None => self.open(play.session.record.game, &Options::default()),
        }
    }

    fn change_scene(&mut self, play: Option<Play>) {
        self.play = play;
        self.overlays.clear();
    }

    /// Puts a card on top. If one of its kind is in the stack already, it takes that one's place.
    pub fn push(&mut self, overlay: Overlay) {
        match self.overlays.iter_mut().find(|other| other.is_like(&overlay)) {
            Some(other) => *other = overlay,
            None => self.overlays.push(overlay),
        }
    }

    pub fn pop(&mut self) {
        self.overlays.pop();
    }

    pub fn resume(&mut self) {
        self.overlays.clear();
    }

    /// The card on top.
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last()
    }

    pub fn is_paused(&self) -> bool {
        self.play.is_some() && (self.is_hidden || !self.overlays.is_empty())
    }

    pub fn status(&self) -> Status {
        self.play.as_ref().map(Play::status).unwrap_or_default()
    }

    pub fn session(&self) -> Option<&Session> {
        self.play.as_ref().map(|play| &play.session)
    }

    /// The session, if the player's commands may reach it just now.
    pub fn live_session(&mut self) -> Option<&mut Session> {
        let is_live = !self.is_paused() && !self.is_playback();
        self.play.as_mut().filter(|_| is_live).map(|play| &mut play.session)
    }

    pub fn is_playback(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_playback)
    }

    /// Whether the game never ends, so that nothing is lost by looking away.
    pub fn is_endless(&self) -> bool {
        self.session().is_some_and(|session| (session.record.game.is_endless)(&session.record.options))
    }

    pub fn allows_help(&self) -> bool {
        self.options.is(&HELP, "on")
    }

    /// Whether the player may leave this game and these options.
    pub fn allows_choice(&self) -> bool {
        self.options.is(&MENU, "on") || self.play.is_none()
    }
}
