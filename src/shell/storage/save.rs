//! The player's settings and best results.

use super::Contents;
use super::bests::Bests;
use crate::engine::scene::Rating;
use crate::engine::texts::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// None until the player chooses.
    pub language: Option<Language>,
    pub muted: bool,
    pub bests: Bests,
}

impl Default for Save {
    fn default() -> Self {
        Self { version: 1, language: None, muted: false, bests: Bests::default() }
    }
}

impl Contents for Save {
    fn version(&self) -> u32 {
        self.version
    }

    fn absorb(&mut self, unwritten: &Self) {
        self.language = unwritten.language;
        self.muted = unwritten.muted;
        for (key, rating) in unwritten.bests.iter() {
            self.record(key, rating);
        }
    }
}

impl Save {
    pub fn best(&self, key: &str) -> Option<Rating> {
        self.bests.get(key)
    }

    pub fn record(&mut self, key: &str, rating: Rating) {
        self.bests.record(key, rating);
    }
}
