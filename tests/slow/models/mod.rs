//! Models of players. They play Hit UFO through the real app, by presses at pixels.

pub mod aimer;
pub mod blind;
pub mod seat;
