//! The course's `SSDirector`. It owns the scene that is playing and the stack of cards over it, and it
//! changes scenes, pauses and restarts.

use super::command::{DirectorCommand, Overlay};
use super::history::History;
use super::play::Play;
use super::setup::Setup;
use crate::addons::game::{Catalogue, GameEntry};
use crate::addons::options::{Options, SEED};
use crate::engine::scene::Status;
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::recorder::Session;
use crate::replay::rival::Rival;

pub struct Director {
    pub setup: Setup,
    pub history: History,
    /// None at the title screen.
    pub play: Option<Play>,
    /// The game that the last restart put aside.
    pub restarted: Option<Play>,
    /// Goes up at each change of scene.
    pub scene_number: u32,
    /// The game is paused while there are any, and while nobody can see it.
    overlays: Vec<Overlay>,
    is_hidden: bool,
}

impl Director {
    /// Goes back to the game that was last open under `link`, or else opens what it asks for.
    pub fn new(games: Catalogue, link: &Link, setup: Setup, history: History) -> Result<Self, Problem> {
        let overlays = Vec::new();
        let mut director =
            Self { setup, history, play: None, restarted: None, scene_number: 0, overlays, is_hidden: false };
        if let Some(play) = director.history.last_open() {
            director.go_on_with(play);
        } else if let Some(code) = &link.replay {
            director.change_scene(Some(Play::watch(Replay::decode(code, games)?)?));
        } else if let Some(game) = link.game(games) {
            director.open(game, &link.options);
        }
        Ok(director)
    }

    /// None if the command does not apply just now.
    pub fn execute(&mut self, command: DirectorCommand) -> Option<()> {
        match command {
            DirectorCommand::Open(game, options) => self.open(game, &options)?,
            DirectorCommand::Continue(key) => self.go_on_with(self.history.find(&key)?),
            DirectorCommand::Challenge => self.challenge()?,
            DirectorCommand::Menu => {
                self.setup.reset();
                self.change_scene(None);
            }
            DirectorCommand::Restart => self.restart()?,
            DirectorCommand::UndoRestart => self.undo_restart()?,
            DirectorCommand::ShowResults => {
                // A player who is kept to one game sees only its results, and so cannot hand in another's.
                let key = self.play.as_ref().filter(|_| !self.allows_choice()).map(|play| play.key.as_str());
                self.push(Overlay::Results(self.history.results(key).into(), 0));
            }
            DirectorCommand::Push(overlay) => self.push(overlay),
            DirectorCommand::Escape if self.overlays.is_empty() => self.pause()?,
            DirectorCommand::Escape | DirectorCommand::Pop => drop(self.overlays.pop()),
            DirectorCommand::Resume => self.overlays.clear(),
        }
        Some(())
    }

    /// Opens a game with the `chosen` options: the one left unfinished, if there is one, or else a new one.
    fn open(&mut self, game: &'static GameEntry, chosen: &Options) -> Option<()> {
        self.setup.choose(game, chosen);
        self.leave();
        match self.history.find(&self.setup.key(game)) {
            Some(play) => self.go_on_with(play),
            None => {
                // A scene that leads to another, as the graph does to the lab, hands on a seed that was drawn.
                let left = self.session().filter(|left| left.record.game == game && !game.is_a_contest);
                let play = self.new_play(game, left.and_then(|left| left.record.options.given(&SEED)))?;
                self.change_scene(Some(play));
            }
        }
        Some(())
    }

    fn go_on_with(&mut self, play: Play) {
        self.setup.follow(&play.session.record, &play.key);
        self.change_scene(Some(play));
        self.pause();
    }

    fn challenge(&mut self) -> Option<()> {
        let replay = self.play.as_ref()?.playback.as_ref()?.replay.clone();
        self.open(replay.game, &replay.options)?;
        self.play.as_mut()?.rival = Rival::new(&replay);
        Some(())
    }

    fn restart(&mut self) -> Option<()> {
        let old = self.play.as_ref()?;
        let record = &old.session.record;
        let mut new = match &old.playback {
            Some(playback) => Play::watch(playback.replay.clone()).ok()?,
            None if record.game.is_a_contest => self.new_play(record.game, None)?,
            None => self.new_play(record.game, record.options.given(&SEED))?,
        };
        let mut old = self.play.take()?;
        self.history.keep(&mut old, true);
        new.rival = old.rival.clone();
        // A second restart in a row has nothing to put aside, and must not drop what the first did.
        let restarted = if old.is_worth_keeping() {
            Some(old)
        } else {
            self.restarted.take().filter(|_| old.ending.is_none())
        };
        self.change_scene(Some(new));
        self.restarted = restarted;
        Some(())
    }

    /// The two games change places, so this too loses nothing.
    fn undo_restart(&mut self) -> Option<()> {
        let mut old = self.restarted.take()?;
        let new = self.play.take().filter(Play::is_worth_keeping);
        self.history.keep(&mut old, true);
        self.go_on_with(old);
        self.restarted = new;
        Some(())
    }

    fn new_play(&mut self, game: &'static GameEntry, seed: Option<u32>) -> Option<Play> {
        let session = Session::open(game, &self.setup.with_seed(seed)).ok()?;
        Some(Play::new(session, self.setup.key(game)))
    }

    fn change_scene(&mut self, play: Option<Play>) {
        self.leave();
        self.play = play;
        self.restarted = None;
        self.overlays.clear();
        self.scene_number += 1;
        self.setup.draw_seed();
    }

    fn leave(&mut self) {
        // Until the new game begins, the one that is kept is the one that a restart put aside.
        let kept = if self.status().waiting { self.restarted.as_mut() } else { None };
        if let Some(play) = kept.or(self.play.as_mut()) {
            self.history.keep(play, false);
        }
    }

    /// None at the title screen.
    pub fn pause(&mut self) -> Option<()> {
        self.play.is_some().then(|| self.push(Overlay::Pause))
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        if is_hidden {
            self.note_pause();
        }
        self.is_hidden = is_hidden;
    }

    /// Puts a card on top. If one of its kind is in the stack already, it takes that one's place.
    fn push(&mut self, overlay: Overlay) {
        self.note_pause();
        match self.overlays.iter_mut().find(|other| other.is_like(&overlay)) {
            Some(other) => *other = overlay,
            None => self.overlays.push(overlay),
        }
    }

    fn note_pause(&mut self) {
        if let Some(session) = self.live_session() {
            session.pause();
        }
    }

    /// The card on top.
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last()
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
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
        let is_paused = self.is_paused();
        self.play.as_mut().filter(|play| !is_paused && !play.is_playback()).map(|play| &mut play.session)
    }

    /// Whether the player may leave this game and these options.
    pub fn allows_choice(&self) -> bool {
        self.setup.allows_menu() || self.play.is_none()
    }
}
