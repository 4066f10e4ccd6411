use crate::addons::game::Game;
use crate::addons::options::Options;
use crate::addons::replayable::StoredCommand;
use crate::engine::clock::STEPS_PER_SECOND;

pub const LONGEST_DAYS: u32 = 31;
pub const STEPS_PER_DAY: u32 = 24 * 3600 * STEPS_PER_SECOND;
pub const LONGEST_GAME: u32 = LONGEST_DAYS * STEPS_PER_DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Command(StoredCommand),
    /// Help that is no command was used, such as the X-ray.
    Help,
    /// A running clock was paused.
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub game: &'static Game,
    /// As [`Game::recorded`] gives them.
    pub options: Options,
    /// Each with its step, in order of time.
    pub entries: Vec<(u32, Entry)>,
    /// The code that it was read from, if that is a `pu1.` code. Those hold no pauses.
    pub pu1_code: Option<String>,
}
