//! The search lab and its quiz: the crossing as the first example of an AI course.

pub mod command;
pub mod fairness;
mod ferry;
pub mod frontier;
mod lecture;
pub mod marking;
mod quiz;
mod view;
mod xray;

/// The words in `assets/text/*/lab.txt`.
pub mod text {
    pub use crate::games::crossing::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/lab.rs"));
}

pub use lecture::Lecture;
pub use quiz::Quiz;
pub use view::EXAMPLES;
