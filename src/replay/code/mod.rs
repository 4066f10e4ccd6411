//! A replay code holds a game's options, and every command with the step at which it was given. A code does
//! not hold the result. To get the result, we play the game again.
//!
//! `docs/commands.md` describes the formats. Every later release must be able to read the codes of earlier
//! ones.

mod base62;
mod breaks;
mod bytes;
mod find;
pub(super) mod pu1;
mod pu2;
mod text;

pub use breaks::tidy;
pub use find::{Found, find_codes, locate_codes};
