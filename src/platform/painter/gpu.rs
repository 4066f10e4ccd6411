//! The painter shares macroquad's connection to the graphics card.

use macroquad::miniquad::RenderingBackend;
use macroquad::window::get_internal_gl;

pub type Gpu = dyn RenderingBackend;

/// Lends the connection to `work`, which must not call macroquad's own functions.
pub fn with_gpu<T>(work: impl FnOnce(&mut Gpu) -> T) -> T {
    // SAFETY: this is macroquad's thread, and macroquad does not run until `work` has returned.
    work(unsafe { get_internal_gl() }.quad_context)
}

/// macroquad queues what `draw_circle` and similar functions draw. This draws its queue now.
pub fn draw_macroquad_queue() {
    // SAFETY: this is macroquad's thread, and the painter does not call this from inside `with_gpu`.
    unsafe { get_internal_gl() }.flush();
}
