//! The search lab and its quiz. They use the crossing as the first example of an AI course.
//!
//! Read `search_lab.rs` (the lab's scene) and `stepper.rs`, then `quiz/mod.rs` (the quiz's scene) and `quiz/exam.rs`.

mod command;
mod ferry;
pub mod frontier;
pub mod quiz;
mod search_lab;
mod stepper;
mod view;
mod xray;

/// The words in `assets/text/*/lab.txt`.
pub mod text {
    pub use crate::games::crossing::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/lab.rs"));
}

pub use quiz::Quiz;
pub use search_lab::SearchLab;
pub use view::EXAMPLES;
