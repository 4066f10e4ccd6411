//! Converts a [`Replay`] to and from its code. New codes use the `pu2` format. Both formats can be read.

use super::{pu1, pu2};
use crate::addons::game::Catalogue;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;

pub const LONGEST_CODE: usize = 65_536;

impl Replay {
    /// A replay that was read from a `pu1.` code gives back the same code, so that one game never has two
    /// codes.
    pub fn encode(&self) -> String {
        self.pu1_code.clone().unwrap_or_else(|| pu2::encode(self))
    }

    pub fn decode(code: &str, games: Catalogue) -> Result<Self, Problem> {
        let replay = if code.len() > LONGEST_CODE {
            return Err(Problem::CodeTooLong(LONGEST_CODE as u32));
        } else if code.starts_with(pu1::PREFIX) {
            pu1::decode(code, games)?
        } else if code.starts_with(pu2::PREFIX) {
            pu2::decode(code, games)?
        } else {
            return Err(Problem::CodeTooNew);
        };
        // A game that never ends has no result, so it cannot have a code.
        if replay.game.options.is_endless(&replay.options) { Err(Problem::NotAGame) } else { Ok(replay) }
    }
}
