//! Paints a frame in three draw calls: the sky, the land, then every sprite and mark from one atlas.

mod atlas;
mod backdrop;
mod batch;
mod buffers;
mod crop;
mod pipelines;
mod print;
mod slot;

use crate::engine::Vec2;
use crate::engine::frame::Frame;
use atlas::Atlas;
use backdrop::Backdrop;
use batch::Batch;
use buffers::Buffers;
use macroquad::miniquad::{BufferSource, PassAction, Pipeline, RenderingBackend, UniformsSource, window};
use std::ops::Range;

type Gpu = dyn RenderingBackend;

pub struct Painter {
    gpu: Box<Gpu>,
    scenery_pipeline: Pipeline,
    picture_pipeline: Pipeline,
    atlas: Atlas,
    backdrop: Backdrop,
    batch: Batch,
    buffers: Option<Buffers>,
}

impl Painter {
    pub fn new() -> Self {
        let mut gpu = window::new_rendering_backend();
        Self {
            scenery_pipeline: pipelines::scenery(gpu.as_mut()),
            picture_pipeline: pipelines::pictures(gpu.as_mut()),
            atlas: Atlas::new(gpu.as_mut()),
            backdrop: Backdrop::new(gpu.as_mut()),
            batch: Batch::default(),
            buffers: None,
            gpu,
        }
    }

    pub fn paint(&mut self, frame: &Frame) {
        let gpu = self.gpu.as_mut();
        self.atlas.begin(frame.moment.size * frame.moment.density);
        self.batch.build(frame, &mut self.atlas, gpu);
        while self.atlas.make_room() {
            self.batch.build(frame, &mut self.atlas, gpu);
        }
        let triangles = &self.batch.triangles;
        if let Some(outgrown) = self.buffers.take_if(|buffers| !buffers.suit(frame, triangles.len())) {
            outgrown.delete(gpu);
        }
        let buffers = self.buffers.get_or_insert_with(|| Buffers::new(gpu, frame, triangles.len()));
        gpu.buffer_update(buffers.vertices, BufferSource::slice(triangles));

        let to_clip_space = Vec2::new(2.0, -2.0) / frame.moment.size;
        let view = [to_clip_space.x, to_clip_space.y, frame.slide.x, frame.slide.y];
        let bind = |gpu: &mut Gpu, textures: &[_]| {
            gpu.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, textures);
        };
        let apply = |gpu: &mut Gpu, pipeline| {
            gpu.apply_pipeline(pipeline);
            gpu.apply_uniforms(UniformsSource::table(&view));
        };
        apply(gpu, &self.scenery_pipeline);
        bind(gpu, &[]);
        let land = self.backdrop.picture(frame, gpu, |gpu| draw(gpu, buffers.land.clone()));
        // The scenery covers the window, so there is nothing to clear.
        gpu.begin_default_pass(PassAction::Nothing);
        draw(gpu, buffers.sky.start..if land.is_some() { buffers.sky.end } else { buffers.land.end });
        apply(gpu, &self.picture_pipeline);
        if let Some(land) = land {
            bind(gpu, &[land]);
            draw(gpu, buffers.backdrop.clone());
        }
        bind(gpu, &[self.atlas.texture]);
        draw(gpu, 0..triangles.len());
    }
}

fn draw(gpu: &mut Gpu, triangles: Range<usize>) {
    gpu.draw(3 * triangles.start as i32, 3 * triangles.len() as i32, 1);
}
