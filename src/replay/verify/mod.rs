//! Recomputes the results of the replay codes in a text, for the `verify` command and the page alike.

mod row;
pub mod table;
mod verifier;

pub use row::{Place, Row, flag_repeats};
pub use verifier::{LARGEST_TEXT, MOST_CODES, Source, Verifier};
