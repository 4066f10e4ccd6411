//! Finds the replay codes in a text, and calculates their results. The `verify` command and the page both use
//! it.

mod row;
pub mod table;
mod verifier;

pub use row::{Place, Row, flag_repeats};
pub use verifier::{LARGEST_TEXT, MOST_CODES, Source, Verifier};
