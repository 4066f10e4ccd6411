//! The only part that touches the window, the page, files and sound devices.
//!
//! The window and the page each have a `Platform` with the same methods, which the main loop calls.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod painter;
pub mod sound;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Platform;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{files, svg};
#[cfg(target_arch = "wasm32")]
pub use web::Platform;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{files, svg};
