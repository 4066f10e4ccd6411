//! The best result for each game and its rules. It is stored as a JSON object.

use crate::engine::scene::Rating;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// In the order of the keys. A `BTreeMap` would do the same, but make the page larger.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests(Vec<(String, Rating)>);

impl Bests {
    pub fn get(&self, key: &str) -> Option<Rating> {
        self.find(key).ok().map(|index| self.0[index].1)
    }

    /// Keeps the most stars and the highest rank.
    pub fn record(&mut self, key: &str, rating: Rating) {
        match self.find(key) {
            Ok(index) => {
                let (_, best) = &mut self.0[index];
                *best = Rating { stars: best.stars.max(rating.stars), rank: best.rank.max(rating.rank) };
            }
            Err(index) => self.0.insert(index, (key.into(), rating)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Rating)> {
        self.0.iter().map(|(key, rating)| (key.as_str(), *rating))
    }

    /// Where `key` is, or else where it belongs.
    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }
}

impl Serialize for Bests {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Bests {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Bests {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((key, rating)) = map.next_entry::<String, Rating>()? {
            self.record(&key, rating);
        }
        Ok(self)
    }
}
