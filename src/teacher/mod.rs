//! Turns what a class hands in into a table of marks, for both the `grade` command and `teacher.html`.
//!
//! [`read`] turns files into texts and tables, `roster` finds the students in them, `marks` replays their codes,
//! and `export` makes the table to upload. A *mark* is out of 100. A *grade* is a mark scaled to the table's
//! full mark. *Feedback* is for the student, and *remarks* are for the teacher alone.

mod address;
pub mod assignment;
mod choices;
mod common_failure;
mod csv_text;
mod export;
mod feedback;
mod gradebook;
mod holders;
mod marks;
pub mod read;
mod roster;
mod spelling;
mod winnable;
mod words;

pub use address::link_to;
pub use choices::{Choices, Refusal, Remedy};
pub use gradebook::{Gradebook, grade};
pub use marks::{Flag, Marked};
