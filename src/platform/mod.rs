//! The only part that touches the window, the page, files and sound devices.
//!
//! It uses macroquad's lower layer, `miniquad`, directly: that delivers input as events in order, draws
//! only when asked, and leaves out a text and image stack that the page has no room for.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod painter;
pub mod sound;
#[cfg(target_arch = "wasm32")]
pub mod web;
