//! One play of one game. Every order passes through here, so every game gets replays for nothing.

use super::catalogue::Game;
use super::options::{Name, Options};
use super::replay::{Deed, Entry, Replay};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::scene::{Order, Refused, Scene};
use crate::engine::trail::Trail;
use serde_json::{Map, Value};

pub struct Session {
    pub game: &'static Game,
    pub scene: Box<dyn Scene>,
    pub trail: Trail,
    /// The options, and all that has been done so far.
    pub record: Replay,
    /// Steps since it opened.
    pub now: u32,
    assisted: bool,
}

impl Session {
    /// None if the options name no game.
    pub fn open(options: Options) -> Option<Self> {
        let game = options.game()?;
        let record = Replay { options, entries: Vec::new() };
        Some(Self {
            game,
            scene: (game.open)(&options),
            trail: Trail::default(),
            record,
            now: 0,
            assisted: false,
        })
    }

    pub fn obey(&mut self, order: Order) -> Result<(), Refused> {
        self.scene.obey(order, &mut self.trail)?;
        self.record.entries.push(Entry { step: self.now, deed: Deed::Order(order) });
        self.assisted |= self.scene.status().helped;
        Ok(())
    }

    /// Records a use of help that is no order, such as a look at the graph or the X-ray.
    pub fn assist(&mut self) {
        if !std::mem::replace(&mut self.assisted, true) {
            self.record.entries.push(Entry { step: self.now, deed: Deed::Assist });
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn advance(&mut self, steps: u32) {
        self.scene.advance(steps, &mut self.trail);
        self.now = self.now.saturating_add(steps);
    }

    /// The public result, once the game has ended.
    pub fn result(&self) -> Option<Value> {
        let (ending, options) = (self.scene.ending()?, &self.record.options);
        let spell = |name: Name| name.word(options.get(name)).map_or(options.get(name).into(), Value::from);
        let played: Map<_, _> =
            options.recorded().into_iter().map(|name| (name.spelling().into(), spell(name))).collect();
        let hundredths = (f64::from(ending.steps) * 100.0 / f64::from(STEPS_PER_SECOND)).round();
        let mut result = serde_json::json!({
            "game": self.game.name,
            "options": played,
            "outcome": ending.outcome.name(),
            "seconds": hundredths / 100.0,
            "assisted": self.assisted,
            "replay": self.record.encode(),
        });
        for (name, number) in ending.stats {
            result[name] = number.into();
        }
        Some(result)
    }
}
