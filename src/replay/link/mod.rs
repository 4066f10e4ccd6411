//! Links and their options.

mod host;
mod parse;
mod pieces;
mod typo;

pub use host::{hosts_query, is_our_option};
pub use parse::Link;
pub use pieces::half_width;
