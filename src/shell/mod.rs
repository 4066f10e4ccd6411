//! What every game gets. It has no window of its own, so all of it runs in a plain test.

pub mod catalogue;
pub mod director;
pub mod link;
pub mod options;
pub mod problem;
pub mod replay;
pub mod save;
mod screens;
pub mod session;
pub mod verify;
pub mod xray;
