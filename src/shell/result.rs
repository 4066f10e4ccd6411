//! What a finished game comes to. `docs/embedding.md` gives the fields of its JSON.

use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::options::Options;
use crate::engine::scene::Ending;
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub game: &'static str,
    pub options: Options,
    pub ending: Ending,
    pub assisted: bool,
    /// The replay code.
    pub code: String,
}

impl GameResult {
    /// Game time, to a hundredth.
    pub fn seconds(&self) -> f64 {
        (f64::from(self.ending.steps) * 100.0 / f64::from(STEPS_PER_SECOND)).round() / 100.0
    }

    pub fn to_json(&self) -> Value {
        let mut options = json!({ "game": self.game });
        for (option, value) in self.options.iter() {
            options[option.name] = option.word(value).map_or(value.into(), Value::from);
        }
        let mut result = json!({
            "game": self.game,
            "options": options,
            "outcome": self.ending.outcome.name(),
            "seconds": self.seconds(),
            "assisted": self.assisted,
            "replay": self.code,
        });
        for &(name, number) in &self.ending.stats {
            result[name] = number.into();
        }
        result
    }
}
