//! What the game tells the platform, the host page and screen readers. `docs/embedding.md` is the reference.

pub mod host;
pub mod mirror;
mod output;

pub use output::Output;
