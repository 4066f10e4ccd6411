//! The result of a finished game. `docs/embedding.md` describes the fields of its JSON.

use crate::addons::game::Game;
use crate::addons::options::Options;
use crate::addons::report::Ending;
use crate::engine::clock::STEPS_PER_SECOND;
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub game: &'static Game,
    pub options: Options,
    pub ending: Ending,
    pub assisted: bool,
    /// How many times the player paused while the clock was running. `None` for a `pu1.` code, which does not
    /// say.
    pub pauses: Option<u32>,
    /// The replay code. It is empty for a game that has no replays.
    pub code: String,
}

impl GameResult {
    /// The game time in seconds, rounded to two decimal places.
    pub fn seconds(&self) -> f64 {
        (f64::from(self.ending.steps) * 100.0 / f64::from(STEPS_PER_SECOND)).round() / 100.0
    }

    pub fn stars(&self) -> u32 {
        self.ending.rating.map_or(0, |rating| rating.stars.into())
    }

    /// The mark, from 0 to 100. If the ending's statistics have no `mark`, the mark is calculated from the
    /// stars.
    pub fn mark(&self) -> u32 {
        let own = self.ending.stats.iter().find(|(name, _)| *name == "mark").and_then(|&(_, mark)| mark);
        own.unwrap_or(self.stars() * 100 / 3)
    }

    pub fn to_json(&self) -> Value {
        let mut options = json!({ "game": self.game.name });
        for (option, value) in self.options.iter() {
            options[option.name] = option.word(value).map_or(value.into(), Value::from);
        }
        if let Some(id) = &self.options.student {
            options["student"] = id.as_str().into();
        }
        let mut result = json!({
            "game": self.game.name,
            "options": options,
            "outcome": self.ending.outcome.name(),
            "seconds": self.seconds(),
            "stars": self.stars(),
            "mark": self.mark(),
            "assisted": self.assisted,
        });
        if !self.code.is_empty() {
            result["replay"] = self.code.as_str().into();
        }
        if let Some(pauses) = self.pauses {
            result["pauses"] = pauses.into();
        }
        for &(name, number) in &self.ending.stats {
            result[name] = number.into();
        }
        result
    }
}
