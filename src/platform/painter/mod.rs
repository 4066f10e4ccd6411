//! Paints a frame in two draw calls: the scenery's mesh, then every sprite and mark from one atlas.

mod atlas;
mod pipelines;
mod quads;

use crate::engine::frame::Frame;
use crate::engine::scenery::Scenery;
use crate::engine::{Rect, Vec2};
use atlas::Atlas;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, Pipeline, RenderingBackend, UniformsSource,
    window,
};
use quads::{Quad, Quads};
use std::rc::Rc;

/// As many quads as 16-bit indices reach, but for the last index, which WebGL keeps for itself.
const QUADS_A_CALL: usize = 16_383;

type Gpu = dyn RenderingBackend;

pub struct Painter {
    gpu: Box<Gpu>,
    scenery_pipeline: Pipeline,
    quad_pipeline: Pipeline,
    /// The scenery that is on the GPU, with its corners and indices.
    scenery: Option<(Rc<Scenery>, [BufferId; 2])>,
    atlas: Atlas,
    quads: Quads,
    quad_indices: BufferId,
    /// One for each call of a frame, so that none waits for another.
    quad_buffers: Vec<BufferId>,
}

impl Painter {
    pub fn new() -> Self {
        let mut gpu = window::new_rendering_backend();
        let indices: Vec<[u16; 6]> =
            (0..QUADS_A_CALL as u16).map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)).collect();
        Self {
            scenery_pipeline: pipelines::scenery(gpu.as_mut()),
            quad_pipeline: pipelines::quads(gpu.as_mut()),
            scenery: None,
            atlas: Atlas::new(gpu.as_mut()),
            quads: Quads::default(),
            quad_indices: fixed_buffer(gpu.as_mut(), BufferType::IndexBuffer, indices.as_flattened()),
            quad_buffers: Vec::new(),
            gpu,
        }
    }

    pub fn paint(&mut self, frame: &Frame) {
        self.atlas.begin(frame.moment.size * frame.moment.density);
        self.quads.build(frame, &mut self.atlas, self.gpu.as_mut());
        while self.atlas.make_room() {
            self.quads.build(frame, &mut self.atlas, self.gpu.as_mut());
        }
        let to_clip_space = Vec2::new(2.0, -2.0) / frame.moment.size;
        let view = [to_clip_space.x, to_clip_space.y, frame.slide.x, frame.slide.y];
        // The scenery covers the window, so there is nothing to clear.
        self.gpu.begin_default_pass(PassAction::Nothing);
        self.paint_scenery(&frame.scenery, &view);
        self.paint_quads(frame, &view);
        self.gpu.end_render_pass();
    }

    fn paint_scenery(&mut self, scenery: &Rc<Scenery>, view: &[f32; 4]) {
        let gpu = self.gpu.as_mut();
        if let Some((_, buffers)) = self.scenery.take_if(|(uploaded, _)| !Rc::ptr_eq(uploaded, scenery)) {
            buffers.into_iter().for_each(|buffer| gpu.delete_buffer(buffer));
        }
        let (_, [corners, indices]) = self.scenery.get_or_insert_with(|| {
            let corners = fixed_buffer(gpu, BufferType::VertexBuffer, &scenery.corners);
            (scenery.clone(), [corners, fixed_buffer(gpu, BufferType::IndexBuffer, &scenery.indices)])
        });
        gpu.apply_pipeline(&self.scenery_pipeline);
        gpu.apply_bindings_from_slice(&[*corners], *indices, &[]);
        gpu.apply_uniforms(UniformsSource::table(view));
        gpu.draw(0, scenery.indices.len() as i32, 1);
    }

    fn paint_quads(&mut self, frame: &Frame, view: &[f32; 4]) {
        let gpu = self.gpu.as_mut();
        gpu.apply_pipeline(&self.quad_pipeline);
        gpu.apply_uniforms(UniformsSource::table(view));
        let runs = self
            .quads
            .runs()
            .flat_map(|(clip, run)| run.chunks(QUADS_A_CALL).map(move |quads| (clip, quads)));
        for (call, (clip, quads)) in runs.enumerate() {
            let buffer = buffer_for(gpu, &mut self.quad_buffers, call, quads.len());
            gpu.buffer_update(buffer, BufferSource::slice(quads));
            gpu.apply_bindings_from_slice(&[buffer], self.quad_indices, &[self.atlas.texture]);
            clip.into_iter().for_each(|area| scissor(gpu, area, frame));
            gpu.draw(0, 6 * quads.len() as i32, 1);
            clip.into_iter().for_each(|_| scissor(gpu, frame.window(), frame));
        }
    }
}

fn fixed_buffer<T>(gpu: &mut Gpu, kind: BufferType, data: &[T]) -> BufferId {
    gpu.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(data))
}

/// The buffer of this call, made larger if it must be.
fn buffer_for(gpu: &mut Gpu, buffers: &mut Vec<BufferId>, call: usize, quads: usize) -> BufferId {
    if buffers.get(call).is_none_or(|&buffer| gpu.buffer_size(buffer) < quads * size_of::<Quad>()) {
        let room = BufferSource::empty::<Quad>(quads.next_power_of_two());
        buffers.insert(call, gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
        if call + 1 < buffers.len() {
            gpu.delete_buffer(buffers.remove(call + 1));
        }
    }
    buffers[call]
}

fn scissor(gpu: &mut Gpu, area: Rect, frame: &Frame) {
    let scale = Vec2::from(window::screen_size()) / frame.moment.size;
    let corner = (Vec2::new(area.x, frame.moment.size.y - area.bottom()) * scale).round().as_ivec2();
    let size = (area.size() * scale).round().as_ivec2();
    gpu.apply_scissor_rect(corner.x, corner.y, size.x.max(0), size.y.max(0));
}
