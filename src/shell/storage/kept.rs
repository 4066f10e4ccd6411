//! A list of games as replay codes: those in progress, or those finished lately. A replay is all the state there is.

use super::Contents;
use serde::{Deserialize, Serialize};

/// The oldest go when there are more.
const MOST_KEPT: usize = 50;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    /// The link that it was played from.
    pub link: String,
    /// Its game and options. Whatever opens the same ones opens this game.
    pub key: String,
    pub code: String,
    /// How far it had got.
    pub step: u32,
    /// It was on screen, so a reload goes straight back to it.
    pub is_open: bool,
    /// The code of the replay that it challenges.
    pub rival: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct KeptGames {
    version: u32,
    /// Newest first.
    pub games: Vec<KeptGame>,
}

impl Default for KeptGames {
    fn default() -> Self {
        Self { version: 1, games: Vec::new() }
    }
}

impl Contents for KeptGames {
    fn version(&self) -> u32 {
        self.version
    }

    fn absorb(&mut self, unwritten: &Self) {
        self.games.retain(|stored| unwritten.games.iter().all(|game| game.key != stored.key));
        self.games.splice(..0, unwritten.games.iter().cloned());
    }
}

impl KeptGames {
    pub fn add(&mut self, game: KeptGame) {
        self.games.insert(0, game);
        self.games.truncate(MOST_KEPT);
    }

    pub fn remove(&mut self, key: &str) {
        self.games.retain(|game| game.key != key);
    }
}
