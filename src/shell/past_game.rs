//! A finished game in the list of results.

use crate::replay::record::Replay;
use crate::replay::recorder::Session;
use crate::replay::result::GameResult;
use std::cell::OnceCell;

pub struct PastGame {
    replay: Replay,
    result: OnceCell<Option<GameResult>>,
}

impl PastGame {
    pub fn new(replay: Replay) -> Self {
        Self { replay, result: OnceCell::new() }
    }

    /// It is played out when it is first asked for, since a whole list would hold up a frame. None if it has no ending.
    pub fn result(&self) -> Option<&GameResult> {
        self.result.get_or_init(|| Session::play_out(&self.replay).ok()?.result()).as_ref()
    }
}
