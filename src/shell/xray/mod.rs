//! The X-ray: the engine's own state, read live. It keeps only its own settings, and does not exist while closed.

mod in_scene;
mod panel;
pub mod sections;

pub use in_scene::draw_in_scene;
pub use panel::{Xray, XrayCommand};
