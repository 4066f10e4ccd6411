//! The two games. In each, a controller applies the rules and queues actions, and a view draws it.

pub mod crossing;
pub mod ufo;
