//! Finds the students, and what each of them handed in.

mod cells;
mod class;
mod columns;
mod files;
mod hand_in;
mod kind;
mod list;
mod moodle;
mod table;

pub use cells::{key_of_cell, number};
pub use class::{Roster, Shape};
pub use columns::Columns;
pub use hand_in::HandIn;
pub use table::Table;
