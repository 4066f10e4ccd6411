//! A finished game in the list of results.

use crate::replay::record::Replay;
use crate::replay::recorder::Recorder;
use crate::replay::result::GameResult;

use std::cell::OnceCell;

pub struct PastGame {
    /// When the game ended, in seconds since 1970. The first release did not save this.
    pub date: Option<u64>,
    replay: Replay,
    result: OnceCell<Option<GameResult>>,
}

impl PastGame {
    pub fn new(replay: Replay, date: Option<u64>) -> Self {
        Self { date, replay, result: OnceCell::new() }
    }

    /// The game is replayed only when its row is shown, because replaying the whole list would delay a frame.
    pub fn result(&self) -> Option<&GameResult> {
        self.result.get_or_init(|| Recorder::play_out(&self.replay).ok()?.result()).as_ref()
    }
}
