//! Finds the students, and what each handed in.

mod class;
mod columns;
mod files;
mod hand_in;
mod list;
mod table;

pub use class::{Roster, Shape};
pub use columns::{Columns, number};
pub use hand_in::{HandIn, comparable};
pub use table::Table;
