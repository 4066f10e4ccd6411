//! Keeps each game in progress and each recent result, so that closing the window loses neither.

use super::past_game::PastGame;
use super::play::Play;
use super::storage::{KeptGame, KeptGames, Storage, StoredFile};
use crate::addons::game::{Catalogue, GameEntry};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::scene::InputMode;
use crate::replay::link::Link;
use crate::replay::record::Replay;
use crate::replay::recorder::Session;
use crate::replay::rival::Rival;
use crate::replay::student;
use std::rc::Rc;

pub struct History {
    games: Catalogue,
    /// The link that this copy of the game was opened with.
    link: String,
    unfinished: StoredFile<KeptGames>,
    results: StoredFile<KeptGames>,
}

impl History {
    pub fn open(storage: Rc<dyn Storage>, games: Catalogue, link: &Link) -> Self {
        let open = |name| {
            StoredFile::open(storage.clone(), &student::file_name(name, link.options.student.as_deref()))
        };
        Self { games, link: link.identity(games), unfinished: open("unfinished"), results: open("results") }
    }

    /// The game that was on screen when this link was last open.
    pub fn last_open(&self) -> Option<Play> {
        self.restore(self.of_this_link().next().filter(|kept| kept.is_open)?)
    }

    /// The key of this link's newest unfinished play of `game`.
    pub fn latest_key(&self, game: &GameEntry) -> Option<&str> {
        self.of_this_link().map(|kept| kept.key.as_str()).find(|key| key.split(' ').next() == Some(game.name))
    }

    pub fn find(&self, key: &str) -> Option<Play> {
        self.restore(self.unfinished.current.games.iter().find(|kept| kept.key == key)?)
    }

    /// Stores the game on screen, if it has got further. A write takes time, so shots are stored once a second.
    pub fn keep_up(&mut self, play: &mut Play, is_paused: bool) {
        let (entries, step) = play.progress();
        let (kept_entries, kept_step) = play.kept_progress;
        let is_hurried = play.status().input != InputMode::Choosing;
        let is_due =
            is_paused || step >= kept_step + STEPS_PER_SECOND || (entries > kept_entries && !is_hurried);
        if is_due && (entries, step) != play.kept_progress {
            self.keep(play, true);
        }
    }

    /// `is_open` is false for a game that the player is leaving.
    pub fn keep(&mut self, play: &mut Play, is_open: bool) {
        if play.is_worth_keeping() {
            play.kept_progress = play.progress();
            let kept = KeptGame { is_open, ..self.pack(play) };
            self.unfinished.change(&|list| {
                list.remove(&kept.key);
                list.add(kept.clone());
            });
        }
    }

    /// Moves a game that has ended to the results.
    pub fn finish(&mut self, play: &Play) {
        let kept = self.pack(play);
        self.results.change(&|list| list.add(kept.clone()));
        self.unfinished.change(&|list| list.remove(&kept.key));
    }

    /// Newest first: all of them, or only those with one key.
    pub fn results(&self, key: Option<&str>) -> Vec<PastGame> {
        let wanted = self.results.current.games.iter().filter(|kept| key.is_none_or(|key| kept.key == key));
        wanted.filter_map(|kept| Replay::decode(&kept.code, self.games).ok()).map(PastGame::new).collect()
    }

    fn of_this_link(&self) -> impl Iterator<Item = &KeptGame> {
        self.unfinished.current.games.iter().filter(|kept| kept.link == self.link)
    }

    fn pack(&self, play: &Play) -> KeptGame {
        KeptGame {
            link: self.link.clone(),
            key: play.key.clone(),
            code: play.session.record.encode(),
            step: play.session.now,
            is_open: false,
            rival: play.rival.as_ref().map(|rival| rival.code.clone()),
        }
    }

    /// None if it does not play out to a game in progress.
    fn restore(&self, kept: &KeptGame) -> Option<Play> {
        let session = Session::play_until(&Replay::decode(&kept.code, self.games).ok()?, kept.step).ok()?;
        let mut play = Play::new(session, kept.key.clone());
        play.rival = kept.rival.as_ref().and_then(|code| Rival::new(&Replay::decode(code, self.games).ok()?));
        play.kept_progress = play.progress();
        play.is_restored = true;
        play.session.scene.ending().is_none().then_some(play)
    }
}
