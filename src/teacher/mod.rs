//! From what a class hands in to a table of marks, for the `grade` command and `teacher.html` alike.
//!
//! [`read`] turns files into texts and tables, `roster` finds the students in them, `marks` plays their codes
//! again, and `export` makes the table to upload. A *mark* is out of 100; a *grade* is a mark as that table gives it.

mod address;
pub mod assignment;
mod choices;
mod csv_text;
mod export;
mod gradebook;
mod holders;
mod marks;
pub mod read;
mod roster;
mod words;

pub use address::link_to;
pub use choices::{Choices, Refusal};
pub use gradebook::{Gradebook, grade};
pub use marks::{Flag, Marked};
