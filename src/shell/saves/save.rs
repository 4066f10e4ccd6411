//! The player's settings and best results.

use super::Contents;
use crate::addons::report::Rating;
use crate::graphics::language::Language;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// None until the player chooses.
    pub language: Option<Language>,
    pub muted: bool,
    /// By game and rules.
    pub bests: BTreeMap<String, Rating>,
    /// The games and rules that the player has won or finished with help.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<String>,
}

impl Default for Save {
    fn default() -> Self {
        Self { version: 1, language: None, muted: false, bests: BTreeMap::new(), helped: BTreeSet::new() }
    }
}

impl Contents for Save {
    fn version(&self) -> u32 {
        self.version
    }

    fn absorb(&mut self, unwritten: &Self) {
        self.language = unwritten.language;
        self.muted = unwritten.muted;
        self.helped.extend(unwritten.helped.iter().cloned());
        for (key, &rating) in &unwritten.bests {
            self.record(key, rating);
        }
    }
}

impl Save {
    pub fn best(&self, key: &str) -> Option<Rating> {
        self.bests.get(key).copied()
    }

    /// Keeps the most stars and the highest rank.
    pub fn record(&mut self, key: &str, rating: Rating) {
        let best = self.bests.entry(key.into()).or_insert(rating);
        *best = Rating { stars: best.stars.max(rating.stars), rank: best.rank.max(rating.rank) };
    }
}
