use macroquad::miniquad::{RenderingBackend, window};

pub type Gpu = dyn RenderingBackend;

/// A backend beside macroquad's own. That one remembers GL's state, and could not be made anew after a lost context.
pub fn open() -> Box<Gpu> {
    // SAFETY: this is macroquad's thread, and nothing else holds its context.
    let macroquad = unsafe { macroquad::window::get_internal_gl() };
    // It lets go of what it bound at the start, so that it will not unbind ours at the end of the frame.
    macroquad.quad_context.commit_frame();
    window::new_rendering_backend()
}
