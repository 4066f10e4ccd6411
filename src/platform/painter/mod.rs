//! Paints a frame in three draw calls: the sky, the land, then every sprite and graphic from one atlas.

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
use gpu::Gpu;
use macroquad::miniquad::{PassAction, Pipeline, UniformsSource};
use std::ops::Range;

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
        let mut gpu = gpu::open();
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

    pub fn paint(&mut self, canvas: &Canvas) {
        let gpu = self.gpu.as_mut();
        self.atlas.begin(canvas.size * canvas.density);
        self.batch.build(canvas, &mut self.atlas, gpu);
        while self.atlas.make_room() {
            self.batch.build(canvas, &mut self.atlas, gpu);
        }
        let buffers = Buffers::upload(self.buffers.take(), &self.batch.triangles, canvas, gpu);
        self.draw_layers(canvas, &buffers);
        self.buffers = Some(buffers);
        // This forgets what is bound. macroquad may bind textures of its own between our frames, and a
        // picture that went to one of those would stay blank.
        self.gpu.commit_frame();
    }

    fn draw_layers(&mut self, canvas: &Canvas, buffers: &Buffers) {
        let gpu = self.gpu.as_mut();
        let to_clip_space = Vec2::new(2.0, -2.0) / canvas.size;
        let view = [to_clip_space.x, to_clip_space.y, canvas.slide.x, canvas.slide.y];
        let bind = |gpu: &mut Gpu, textures: &[_]| {
            gpu.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, textures);
        };
        let apply = |gpu: &mut Gpu, pipeline| {
            gpu.apply_pipeline(pipeline);
            gpu.apply_uniforms(UniformsSource::table(&view));
        };
        apply(gpu, &self.scenery_pipeline);
        bind(gpu, &[]);
        let land = self.backdrop.picture(canvas, gpu, |gpu| draw(gpu, buffers.land.clone()));
        // The scenery covers the window, so there is nothing to clear.
        gpu.begin_default_pass(PassAction::Nothing);
        if let Some(land) = land {
            draw(gpu, buffers.sky.clone());
            apply(gpu, &self.picture_pipeline);
            bind(gpu, &[land]);
            draw(gpu, buffers.backdrop.clone());
        } else {
            draw(gpu, buffers.sky.start..buffers.land.end);
            apply(gpu, &self.picture_pipeline);
        }
        bind(gpu, &[self.atlas.texture]);
        draw(gpu, 0..self.batch.triangles.len());
    }
}

fn draw(gpu: &mut Gpu, triangles: Range<usize>) {
    gpu.draw(3 * triangles.start as i32, 3 * triangles.len() as i32, 1);
}
