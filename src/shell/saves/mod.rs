//! What lasts after the window closes: settings, bests, unfinished games and results.
//!
//! Several tabs may share the same files. One rule keeps them safe: only a move can add a game to the list or bring
//! it to the top. Looking, pausing and leaving can only update a copy that no other tab has played on.

use super::app::Launch;
use super::current_game::{Checkpoint, CurrentGame, key_of};
use crate::addons::game::{Catalogue, Game};
use crate::addons::menu::PlayerRecord;
use crate::addons::options::{Options, SEED};
use crate::addons::report::{InputMode, Rating};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::replay::record::Replay;
use crate::replay::recorder::Recorder;
use crate::replay::result::GameResult;
use crate::replay::rival::Rival;
use crate::replay::student;

mod file;
mod migration;
mod past_game;
mod preferences;
mod save;
mod saved_game;

pub use file::{Contents, Storage, StoredFile, Unavailable};
pub use past_game::PastGame;
pub use preferences::Preferences;
pub use save::Save;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use saved_game::{SavedGame, SavedGames};
use std::rc::Rc;

pub struct Saves {
    games: Catalogue,
    /// The link that this copy of the game was opened with.
    link: String,
    /// Holds the ID of the game on the screen, so that a reload comes back to this tab's own game.
    tab: Option<Rc<dyn Storage>>,
    bests: StoredFile<Save>,
    unfinished: StoredFile<SavedGames>,
    results: StoredFile<SavedGames>,
    ids: Xoshiro256PlusPlus,
}

impl Saves {
    pub fn open(launch: &Launch) -> Self {
        let name = |name| student::file_name(name, launch.link.options.student.as_deref());
        let mut saves = Self {
            games: launch.games,
            link: launch.link.identity(launch.games),
            tab: launch.tab_storage.clone(),
            bests: StoredFile::open(launch.storage.clone(), &name("save")),
            unfinished: StoredFile::open(launch.storage.clone(), &name("unfinished")),
            results: StoredFile::open(launch.storage.clone(), &name("results")),
            ids: Xoshiro256PlusPlus::seed_from_u64(launch.entropy ^ (launch.date)().to_bits()),
        };
        saves.move_games_of_typed_id(launch);
        saves.fill_missing_fields();
        saves
    }

    /// Takes in what other tabs have saved.
    pub fn read_again(&mut self) {
        self.bests.refresh();
        self.unfinished.refresh();
        self.results.refresh();
        self.fill_missing_fields();
    }

    /// Whether something is only in memory, because the storage is full or switched off.
    pub fn has_failed(&self) -> bool {
        self.bests.is_unwritten || self.unfinished.is_unwritten || self.results.is_unwritten
    }

    pub fn best(&self, best_key: &str) -> Option<Rating> {
        self.bests.current.best(best_key)
    }

    pub fn player_record(&self, game: &Game, options: &Options) -> PlayerRecord {
        let key = game.best_key(options);
        PlayerRecord {
            best: self.best(&key),
            won_with_help: self.bests.current.helped.contains(&key),
            is_unfinished: self.unfinished_with(game, options).is_some(),
        }
    }

    /// The game to come back to when the link is opened. `linked` is the game that the link names.
    pub fn game_to_reopen(&self, linked: Option<&Game>, options: &Options) -> Option<CurrentGame> {
        let remembered = || String::from_utf8(self.tab.as_ref()?.read(&self.link).ok()??).ok()?.parse().ok();
        let left_open = || self.of_this_link().next().filter(|saved| saved.is_open).map(|saved| saved.id);
        let with_same_options = || self.unfinished_with(linked?, options);
        [remembered(), left_open(), with_same_options()].into_iter().find_map(|id| self.restore(id?))
    }

    /// The ID of the newest unfinished game of this kind.
    pub fn newest_unfinished(&self, game: &Game) -> Option<u32> {
        self.of_this_link().find(|saved| saved.key.split(' ').next() == Some(game.name)).map(|saved| saved.id)
    }

    /// The ID of the newest unfinished game with these options.
    pub fn unfinished_with(&self, game: &Game, options: &Options) -> Option<u32> {
        let (key, key_without_seed) = (key_of(game, options), key_of(game, &options.clone().without(&SEED)));
        // A game with a random seed has no seed in its key, so the seed is read from its code.
        let has_the_seed = |saved: &SavedGame| {
            self.decode(&saved.code).is_some_and(|replay| replay.options.given(&SEED) == options.given(&SEED))
        };
        let is_wanted =
            |saved: &&SavedGame| saved.key == key || (saved.key == key_without_seed && has_the_seed(saved));
        self.of_this_link().find(is_wanted).map(|saved| saved.id)
    }

    /// Replays a saved game up to where it was left. `None` if there is no such unfinished game.
    pub fn restore(&self, id: u32) -> Option<CurrentGame> {
        let saved = self.of_this_link().find(|saved| saved.id == id)?;
        let recorder = Recorder::play_until(&self.decode(&saved.code)?, saved.step).ok()?;
        let mut game = CurrentGame::new(recorder, saved.key.clone());
        game.rival = saved.rival.as_ref().and_then(|code| Rival::new(&self.decode(code)?));
        game.id = id;
        game.saved = game.checkpoint();
        game.is_restored = true;
        game.recorder.ending().is_none().then_some(game)
    }

    /// Whether another tab has played on in this game, finished it or deleted it.
    pub fn is_out_of_date(&mut self, game: &CurrentGame) -> bool {
        self.unfinished.refresh();
        game.id != 0 && self.unfinished.current.unchanged(game.id, game.saved.moves).is_none()
    }

    /// Saves the game on the screen if it has gone further. Writing takes time, so shots are saved once a second.
    pub fn save_if_due(&mut self, game: &mut CurrentGame, is_paused: bool) {
        let now = game.checkpoint();
        let is_puzzle_move = now.moves > game.saved.moves && game.status().input == InputMode::Choosing;
        if now != game.saved
            && (is_paused || is_puzzle_move || now.step >= game.saved.step + STEPS_PER_SECOND)
        {
            self.save(game, true);
        }
    }

    /// `is_open` is false for a game that the player is leaving.
    pub fn save(&mut self, game: &mut CurrentGame, is_open: bool) {
        if !game.can_go_on() || game.end.is_some() || !game.recorder.scene.is_replayable() {
            return;
        }
        let (before, new_id) = (game.saved.moves, self.new_id());
        let mut new = SavedGame { is_open, ..self.pack(game) };
        self.unfinished.change(|list| match list.unchanged(new.id, before) {
            Some(stored) if new.moves == before => {
                // Only time has passed. The longer time counts, so that a second tab cannot turn a clock back.
                if new.step >= stored.step {
                    *stored = new.clone();
                }
                stored.is_open = is_open;
            }
            Some(_) => list.put_first(new.clone()),
            None if new.moves == before => {}
            None => {
                // This game is new, or another tab has played on from the same point. So it needs its own ID.
                new.id = new_id;
                if before == 0 {
                    // A new game replaces the one that the player left with the same options.
                    list.games.retain(|old| old.is_open || (&old.link, &old.key) != (&new.link, &new.key));
                }
                list.put_first(new.clone());
            }
        });
        game.id = new.id;
        game.saved = game.checkpoint();
        self.remember(if is_open { game.id } else { 0 });
    }

    /// Deletes the saved copy of a game, unless another tab has played on in it.
    pub fn delete(&mut self, game: &mut CurrentGame) {
        if game.id != 0 {
            self.unfinished.change(|list| {
                list.games.retain(|saved| (saved.id, saved.moves) != (game.id, game.saved.moves))
            });
            game.id = 0;
            game.saved = Checkpoint::default();
            self.remember(0);
        }
    }

    /// Saves the result of a game that has just ended. `date` is in seconds since 1970.
    pub fn finish(&mut self, game: &mut CurrentGame, result: &GameResult, date: f64) {
        self.bests.refresh();
        if let (Some(rating), Some(end)) = (result.ending.rating.filter(|_| !result.assisted), &mut game.end)
        {
            // A first result is a best too, unless it scored nothing.
            end.is_new_best =
                self.best(&game.best_key).map_or(rating.rank != 0, |best| rating.rank > best.rank);
        }
        self.record_best(result);
        if game.recorder.scene.is_replayable() {
            let finished = SavedGame {
                id: self.new_id(),
                rank: rank_of(result),
                date: Some(date as u64),
                ..self.pack(game)
            };
            self.results.change(|list| list.put_first(finished.clone()));
        }
        self.delete(game);
    }

    /// The results, newest first: all of them, or only those with one key.
    pub fn results(&mut self, key: Option<&str>) -> Vec<PastGame> {
        self.read_again();
        let wanted = self.results.current.games.iter().filter(|saved| key.is_none_or(|key| saved.key == key));
        wanted.filter_map(|saved| Some(PastGame::new(self.decode(&saved.code)?, saved.date))).collect()
    }

    fn record_best(&mut self, result: &GameResult) {
        let Some(rating) = result.ending.rating else { return };
        let key = result.game.best_key(&result.options);
        self.bests.change(|save| {
            if result.assisted {
                save.helped.insert(key.clone());
            } else {
                save.record(&key, rating);
            }
        });
    }

    fn remember(&self, id: u32) {
        if let Some(tab) = &self.tab {
            // If this fails, a reload opens the newest game of the link.
            tab.write(&self.link, id.to_string().as_bytes()).ok();
        }
    }

    fn new_id(&mut self) -> u32 {
        self.ids.random_range(1..=u32::MAX)
    }

    fn decode(&self, code: &str) -> Option<Replay> {
        Replay::decode(code, self.games).ok()
    }

    fn of_this_link(&self) -> impl Iterator<Item = &SavedGame> {
        self.unfinished.current.games.iter().filter(|saved| saved.link == self.link)
    }

    fn pack(&self, game: &CurrentGame) -> SavedGame {
        SavedGame {
            id: game.id,
            link: self.link.clone(),
            key: game.key.clone(),
            code: game.recorder.record.encode(),
            moves: game.recorder.record.moves(),
            step: game.recorder.now,
            is_open: false,
            rival: game.rival.as_ref().map(|rival| rival.code.clone()),
            rank: None,
            date: None,
        }
    }
}

fn rank_of(result: &GameResult) -> Option<(i32, bool)> {
    result.ending.rating.map(|rating| (rating.rank, result.assisted))
}
