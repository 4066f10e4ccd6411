//! The search lab and its quiz: the crossing as the first example of an AI course.

pub mod fairness;
mod ferry;
pub mod frontier;
mod lecture;
pub mod marking;
mod quiz;
mod view;

pub use lecture::Lecture;
pub use quiz::Quiz;
pub use view::EXAMPLES;
