//! Links and their options.

mod parse;
mod pieces;
mod typo;

pub use parse::{Link, hosts_query};
pub use pieces::half_width;
