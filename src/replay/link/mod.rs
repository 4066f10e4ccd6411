//! Reads the game's options from a link.

mod host;
mod parse;
mod pieces;
mod typo;

pub use host::{hosts_query, is_our_option};
pub use parse::Link;
pub use pieces::half_width;
