//! A replay is a game's options and every command with its step. The result is never stored: it is
//! played out again.

mod code;
mod find;
mod record;

pub use code::LONGEST_CODE;
pub use find::find_codes;
pub use record::{Entry, LONGEST_DAYS, LONGEST_GAME, Replay, STEPS_PER_DAY};
