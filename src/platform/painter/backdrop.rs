//! While the land does not move, we keep it in a texture, so that its thousands of triangles are drawn only
//! once.

use super::gpu::Gpu;
use crate::graphics::frame::Canvas;
use crate::graphics::scenery::Scenery;
use macroquad::miniquad::{FilterMode, PassAction, RenderPass, TextureId, TextureParams, window};
use std::rc::Rc;

pub struct Backdrop {
    pass: RenderPass,
    /// The scenery of the last frame, and how far it was shifted.
    last: (Rc<Scenery>, f32),
    is_painted: bool,
}

impl Backdrop {
    pub fn new(gpu: &mut Gpu) -> Self {
        let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
        let texture = gpu.new_render_texture(TextureParams {
            width: 1,
            height: 1,
            min_filter,
            mag_filter,
            ..Default::default()
        });
        Self { pass: gpu.new_render_pass(texture, None), last: Default::default(), is_painted: false }
    }

    /// A texture with what `paint` draws. `None` if the land has just moved, because it will probably move
    /// again.
    pub fn picture(
        &mut self,
        canvas: &Canvas,
        gpu: &mut Gpu,
        paint: impl FnOnce(&mut Gpu),
    ) -> Option<TextureId> {
        if !Rc::ptr_eq(&self.last.0, &canvas.scenery) || self.last.1 != canvas.slide.x {
            self.last = (canvas.scenery.clone(), canvas.slide.x);
            self.is_painted = false;
            return None;
        }
        let texture = gpu.render_pass_texture(self.pass);
        if !std::mem::replace(&mut self.is_painted, true) {
            let (width, height) = window::screen_size();
            if gpu.texture_size(texture) != (width as u32, height as u32) {
                gpu.texture_resize(texture, width as u32, height as u32, None);
            }
            gpu.begin_pass(Some(self.pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
            paint(gpu);
        }
        Some(texture)
    }
}
