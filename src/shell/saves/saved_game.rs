//! A list of games, saved as replay codes. A replay holds the whole state of a game.

use super::Contents;

use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// When a list is longer than this, the oldest games are removed.
const MOST_KEPT: usize = 50;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// A random number that tells this game from all others. It is 0 in a file from the first release.
    #[serde(default)]
    pub id: u32,
    /// The link that the game was played from.
    pub link: String,
    /// The game's name and options.
    pub key: String,
    pub code: String,
    /// How many commands and uses of help the code holds.
    #[serde(default)]
    pub moves: u32,
    /// How many steps the game had run.
    pub step: u32,
    /// The game was on the screen, so opening the link again goes straight back to it.
    pub is_open: bool,
    /// The code of the replay that the player tries to beat.
    pub rival: Option<String>,
    /// For a finished game that earned a rating: its rank, and whether it had help.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<(i32, bool)>,
    /// For a finished game: when it ended, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedGames {
    version: u32,
    /// The game with the latest move comes first.
    pub games: Vec<SavedGame>,
}

impl Default for SavedGames {
    fn default() -> Self {
        Self { version: 1, games: Vec::new() }
    }
}

impl Contents for SavedGames {
    fn version(&self) -> u32 {
        self.version
    }

    fn absorb(&mut self, unwritten: &Self) {
        for game in unwritten.games.iter().rev() {
            let stored = self.games.iter().find(|stored| stored.id == game.id);
            if stored.is_none_or(|stored| (stored.moves, stored.step) < (game.moves, game.step)) {
                self.put_first(game.clone());
            }
        }
    }
}

impl SavedGames {
    /// Adds a game, or replaces the game with the same ID. A best result is never removed to make room.
    pub fn put_first(&mut self, game: SavedGame) {
        self.games.retain(|other| other.id != game.id);
        self.games.insert(0, game);
        // For each key, with help and without it: the best rank, and the ID of the newest game with that rank.
        let mut bests = HashMap::new();
        for game in self.games.iter().rev() {
            if let Some((rank, had_help)) = game.rank {
                let best = bests.entry((game.key.clone(), had_help)).or_insert((rank, game.id));
                if rank >= best.0 {
                    *best = (rank, game.id);
                }
            }
        }
        let older = self.games.split_off(self.games.len().min(MOST_KEPT));
        self.games.extend(older.into_iter().filter(|game| bests.values().any(|&(_, id)| id == game.id)));
    }

    /// The saved copy of a game, unless another tab has made a move in it since it had this many `moves`.
    pub fn unchanged(&mut self, id: u32, moves: u32) -> Option<&mut SavedGame> {
        self.games.iter_mut().find(|game| game.id == id && game.moves == moves)
    }
}
