//! A replay is a game's options and every command with its step. The result is never stored: it is
//! played out again. `docs/commands.md` gives the formats; released codes must open for ever.

mod base62;
mod breaks;
mod bytes;
mod find;
pub(super) mod pu1;
mod pu2;
mod text;

pub use breaks::tidy;
pub use find::{Found, find_codes, locate_codes};
