//! Finds the students, and what each handed in.

mod cells;
mod class;
mod columns;
mod files;
mod hand_in;
mod kind;
mod list;
mod moodle;
mod table;

pub use cells::number;
pub use class::{Roster, Shape};
pub use columns::Columns;
pub use hand_in::{HandIn, comparable};
pub use table::Table;
