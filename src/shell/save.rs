//! The player's settings and best results. Play goes on whatever the storage does.

use crate::engine::scene::Rating;
use crate::engine::texts::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;
const NAME: &str = "save.json";

/// The storage could not be reached.
#[derive(Debug)]
pub struct Unavailable;

pub trait Storage {
    /// None if nothing is stored under that name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable>;

    /// Writes all of it or none.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable>;

    /// Runs `work` while no other copy of the game does the same.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// None until the player chooses.
    pub language: Option<Language>,
    pub muted: bool,
    /// By game and rules.
    pub bests: BTreeMap<String, Rating>,
}

impl Save {
    /// None if it is damaged, or from a newer version.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice(bytes).ok().filter(|save: &Self| save.version == VERSION)
    }

    pub fn best(&self, key: &str) -> Option<Rating> {
        self.bests.get(key).copied()
    }

    /// Keeps the most stars and the highest rank.
    pub fn record(&mut self, key: &str, rating: Rating) {
        let best = self.bests.entry(key.into()).or_insert(rating);
        *best = Rating { stars: best.stars.max(rating.stars), rank: best.rank.max(rating.rank) };
    }
}

pub struct Saves {
    storage: Box<dyn Storage>,
    pub current: Save,
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let stored = storage.read(NAME).ok().flatten();
        Self { current: stored.as_deref().and_then(Save::parse).unwrap_or_default(), storage }
    }

    /// Makes the change to what is stored now, not to what was read at the start, since another copy
    /// of the game may have written since.
    pub fn change(&mut self, change: &dyn Fn(&mut Save)) {
        let Self { storage, current } = self;
        change(current);
        storage.exclusively(&mut || {
            let Ok(stored) = read_or_set_aside(storage.as_ref()) else { return };
            if let Some(mut stored) = stored {
                change(&mut stored);
                current.bests.iter().for_each(|(key, &rating)| stored.record(key, rating));
                *current = stored;
            }
            current.version = VERSION;
            let bytes = serde_json::to_vec(current).expect("plain data serialises");
            // If this fails, the next change writes it all again.
            storage.write(NAME, &bytes).ok();
        });
    }
}

/// A save that cannot be read is copied to a name of its own before anything takes its place.
fn read_or_set_aside(storage: &dyn Storage) -> Result<Option<Save>, Unavailable> {
    let Some(bytes) = storage.read(NAME)? else { return Ok(None) };
    let save = Save::parse(&bytes);
    let mut number = 1;
    while save.is_none() {
        let aside = format!("save-kept-{number}.json");
        if storage.read(&aside)?.is_none_or(|kept| kept == bytes) {
            storage.write(&aside, &bytes)?;
            break;
        }
        number += 1;
    }
    Ok(save)
}
