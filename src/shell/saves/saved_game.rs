//! A list of games, saved as replay codes. A replay holds the whole state of a game.

use super::Contents;

use serde::{Deserialize, Serialize};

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
        for index in (MOST_KEPT..self.games.len()).rev() {
            if !self.is_a_best(index) {
                self.games.remove(index);
            }
        }
    }

    /// Whether this is the newest game with the best rank for its key. Games with help have their own best.
    fn is_a_best(&self, index: usize) -> bool {
        let game = &self.games[index];
        let Some((rank, had_help)) = game.rank else { return false };
        let rank_of = |other: &SavedGame| match other.rank {
            Some((other_rank, help)) if help == had_help && other.key == game.key => Some(other_rank),
            _ => None,
        };
        let (newer, older) = self.games.split_at(index);
        newer.iter().filter_map(rank_of).all(|other| other < rank)
            && older.iter().filter_map(rank_of).all(|other| other <= rank)
    }

    /// The saved copy of a game, unless another tab has made a move in it since it had this many `moves`.
    pub fn unchanged(&mut self, id: u32, moves: u32) -> Option<&mut SavedGame> {
        self.games.iter_mut().find(|game| game.id == id && game.moves == moves)
    }
}
