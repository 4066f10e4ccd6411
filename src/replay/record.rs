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
    /// The player used a kind of help that is not a command, such as the X-ray.
    Help,
    /// The player paused the game while its clock was running.
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub game: &'static Game,
    /// The options that affect play, in the form that [`Game::recorded`] returns.
    pub options: Options,
    /// Each entry with the step at which it happened, earliest first.
    pub entries: Vec<(u32, Entry)>,
    /// The `pu1.` code that this replay was read from, if any. That format does not record pauses.
    pub pu1_code: Option<String>,
}

impl Replay {
    pub fn pauses(&self) -> u32 {
        self.entries.iter().filter(|(_, entry)| *entry == Entry::Pause).count() as u32
    }

    /// How many commands and uses of help the replay holds.
    pub fn moves(&self) -> u32 {
        self.entries.len() as u32 - self.pauses()
    }
}
