//! Paints a [`Canvas`]: the scenery, the sprites, what the scene drew with macroquad, and then the graphics.

mod atlas;
mod backdrop;
mod batch;
mod buffers;
mod crop;
mod gpu;
mod pipelines;
mod resolution;
mod slot;

use crate::engine::Vec2;
use crate::graphics::frame::Canvas;
use atlas::Atlas;
use backdrop::Backdrop;
use batch::Batch;
use buffers::Buffers;
use gpu::{Gpu, draw_macroquad_queue, with_gpu};
use macroquad::miniquad::{PassAction, Pipeline, TextureId, UniformsSource};
use std::ops::Range;

pub struct Painter {
    scenery_pipeline: Pipeline,
    picture_pipeline: Pipeline,
    atlas: Atlas,
    backdrop: Backdrop,
    batch: Batch,
    buffers: Option<Buffers>,
}

impl Painter {
    pub fn new() -> Self {
        with_gpu(|gpu| Self {
            scenery_pipeline: pipelines::scenery(gpu),
            picture_pipeline: pipelines::pictures(gpu),
            atlas: Atlas::new(gpu),
            backdrop: Backdrop::new(gpu),
            batch: Batch::default(),
            buffers: None,
        })
    }

    pub fn paint(&mut self, canvas: &Canvas) {
        let buffers = with_gpu(|gpu| self.upload(canvas, gpu));
        if canvas.has_scenery {
            with_gpu(|gpu| self.draw_scenery(canvas, &buffers, gpu));
        }
        if canvas.macroquad_behind_sprites {
            draw_macroquad_queue();
        }
        with_gpu(|gpu| self.draw_batch(self.batch.sprites(), canvas, &buffers, gpu));
        draw_macroquad_queue();
        with_gpu(|gpu| self.draw_batch(self.batch.graphics(), canvas, &buffers, gpu));
        self.buffers = Some(buffers);
    }

    /// Turns the sprites and graphics into triangles, and sends them to the graphics card.
    fn upload(&mut self, canvas: &Canvas, gpu: &mut Gpu) -> Buffers {
        self.atlas.begin(canvas.size * canvas.density);
        self.batch.build(canvas, &mut self.atlas, gpu);
        while self.atlas.make_room() {
            self.batch.build(canvas, &mut self.atlas, gpu);
        }
        Buffers::upload(self.buffers.take(), &self.batch.triangles, canvas, gpu)
    }

    fn draw_scenery(&mut self, canvas: &Canvas, buffers: &Buffers, gpu: &mut Gpu) {
        prepare(gpu, &self.scenery_pipeline, &[], canvas, buffers);
        let land_picture = self.backdrop.picture(canvas, gpu, |gpu| draw(gpu, buffers.land.clone()));
        gpu.begin_default_pass(PassAction::Nothing);
        draw(gpu, buffers.sky.clone());
        if let Some(texture) = land_picture {
            prepare(gpu, &self.picture_pipeline, &[texture], canvas, buffers);
            draw(gpu, buffers.backdrop.clone());
        } else {
            draw(gpu, buffers.land.clone());
        }
        gpu.end_render_pass();
    }

    fn draw_batch(&self, triangles: Range<usize>, canvas: &Canvas, buffers: &Buffers, gpu: &mut Gpu) {
        gpu.begin_default_pass(PassAction::Nothing);
        prepare(gpu, &self.picture_pipeline, &[self.atlas.texture], canvas, buffers);
        draw(gpu, triangles);
        gpu.end_render_pass();
    }
}

/// Chooses the shader and the data for the next calls to [`draw`].
fn prepare(gpu: &mut Gpu, pipeline: &Pipeline, textures: &[TextureId], canvas: &Canvas, buffers: &Buffers) {
    let to_clip_space = Vec2::new(2.0, -2.0) / canvas.size;
    let view = [to_clip_space.x, to_clip_space.y, canvas.slide.x, canvas.slide.y];
    gpu.apply_pipeline(pipeline);
    gpu.apply_uniforms(UniformsSource::table(&view));
    gpu.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, textures);
}

fn draw(gpu: &mut Gpu, triangles: Range<usize>) {
    gpu.draw(3 * triangles.start as i32, 3 * triangles.len() as i32, 1);
}
