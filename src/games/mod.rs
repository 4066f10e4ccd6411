//! The games. In each, the controller uses the rules and the view only reads. They do not know each other.

pub mod crossing;
pub mod ufo;
