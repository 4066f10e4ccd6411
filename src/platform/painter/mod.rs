//! Paints a frame in two draw calls: the scenery's mesh, then every sprite and mark from one atlas.

mod atlas;
mod buffers;
mod pipelines;
mod quads;

use crate::engine::frame::Frame;
use crate::engine::{Rect, Vec2};
use atlas::Atlas;
use buffers::Buffers;
use macroquad::miniquad::{BufferSource, PassAction, Pipeline, RenderingBackend, UniformsSource, window};
use quads::Quads;
use std::ops::Range;

type Gpu = dyn RenderingBackend;

pub struct Painter {
    gpu: Box<Gpu>,
    scenery_pipeline: Pipeline,
    quad_pipeline: Pipeline,
    atlas: Atlas,
    quads: Quads,
    buffers: Option<Buffers>,
}

impl Painter {
    pub fn new() -> Self {
        let mut gpu = window::new_rendering_backend();
        Self {
            scenery_pipeline: pipelines::scenery(gpu.as_mut()),
            quad_pipeline: pipelines::quads(gpu.as_mut()),
            atlas: Atlas::new(gpu.as_mut()),
            quads: Quads::default(),
            buffers: None,
            gpu,
        }
    }

    pub fn paint(&mut self, frame: &Frame) {
        let gpu = self.gpu.as_mut();
        self.atlas.begin(frame.moment.size * frame.moment.density);
        self.quads.build(frame, &mut self.atlas, gpu);
        while self.atlas.make_room() {
            self.quads.build(frame, &mut self.atlas, gpu);
        }
        let quads = self.quads.all();
        if let Some(outgrown) = self.buffers.take_if(|buffers| !buffers.suit(&frame.scenery, quads.len())) {
            outgrown.delete(gpu);
        }
        let buffers = self.buffers.get_or_insert_with(|| Buffers::new(gpu, &frame.scenery, quads.len()));
        gpu.buffer_update(buffers.vertices, BufferSource::slice(quads));

        let to_clip_space = Vec2::new(2.0, -2.0) / frame.moment.size;
        let view = [to_clip_space.x, to_clip_space.y, frame.slide.x, frame.slide.y];
        let apply = |gpu: &mut Gpu, pipeline, textures: &[_]| {
            gpu.apply_pipeline(pipeline);
            gpu.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, textures);
            gpu.apply_uniforms(UniformsSource::table(&view));
        };
        // The scenery covers the window, so there is nothing to clear.
        gpu.begin_default_pass(PassAction::Nothing);
        apply(gpu, &self.scenery_pipeline, &[]);
        draw(gpu, buffers.scenery_indices());
        apply(gpu, &self.quad_pipeline, &[self.atlas.texture]);
        for (clip, run) in self.quads.runs() {
            clip.into_iter().for_each(|area| scissor(gpu, area, frame));
            draw(gpu, Buffers::quad_indices(run));
            clip.into_iter().for_each(|_| scissor(gpu, frame.window(), frame));
        }
    }
}

fn draw(gpu: &mut Gpu, indices: Range<usize>) {
    gpu.draw(indices.start as i32, indices.len() as i32, 1);
}

fn scissor(gpu: &mut Gpu, area: Rect, frame: &Frame) {
    let scale = Vec2::from(window::screen_size()) / frame.moment.size;
    let corner = (Vec2::new(area.x, frame.moment.size.y - area.bottom()) * scale).round().as_ivec2();
    let size = (area.size() * scale).round().as_ivec2();
    gpu.apply_scissor_rect(corner.x, corner.y, size.x.max(0), size.y.max(0));
}
