//! One vertex buffer: room for a frame's quads, then the scenery, which is uploaded only once.
//!
//! With one buffer and one kind of vertex, nothing is bound anew between draws. That halves a frame's
//! GL calls, and in a browser each of those is a message to another process.

use super::Gpu;
use crate::engine::Vec2;
use crate::engine::colour::Colour;
use crate::engine::scenery::Scenery;
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage};
use std::ops::Range;
use std::rc::Rc;

const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
const FEWEST_QUADS: usize = 1024;

/// Sixteen bytes, where macroquad's own is forty.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub at: Vec2,
    /// For a quad, its place in the atlas, in half texels. For scenery, how far it slides, in 16ths of a pixel.
    pub detail: [u16; 2],
    pub colour: Colour,
}

pub struct Buffers {
    pub vertices: BufferId,
    pub indices: BufferId,
    /// In quads.
    room: usize,
    scenery: Rc<Scenery>,
}

impl Buffers {
    pub fn new(gpu: &mut Gpu, scenery: &Rc<Scenery>, quads: usize) -> Self {
        let room = quads.next_power_of_two().max(FEWEST_QUADS);
        let mut vertices = vec![Vertex { at: Vec2::ZERO, detail: [0; 2], colour: Colour([0; 4]) }; 4 * room];
        let mut indices: Vec<u32> =
            (0..room as u32).flat_map(|quad| QUAD.map(|corner| 4 * quad + corner)).collect();
        indices.extend(scenery.indices.iter().map(|index| vertices.len() as u32 + index));
        vertices.extend(scenery.corners.iter().map(|corner| Vertex {
            at: corner.at,
            detail: corner.slide.to_array().map(|pixels| (16.0 * pixels) as u16),
            colour: corner.colour,
        }));
        let mut upload = |kind, data| gpu.new_buffer(kind, BufferUsage::Stream, data);
        Self {
            vertices: upload(BufferType::VertexBuffer, BufferSource::slice(&vertices)),
            indices: upload(BufferType::IndexBuffer, BufferSource::slice(&indices)),
            room,
            scenery: scenery.clone(),
        }
    }

    pub fn suit(&self, scenery: &Rc<Scenery>, quads: usize) -> bool {
        Rc::ptr_eq(&self.scenery, scenery) && quads <= self.room
    }

    pub fn quad_indices(quads: Range<usize>) -> Range<usize> {
        QUAD.len() * quads.start..QUAD.len() * quads.end
    }

    pub fn scenery_indices(&self) -> Range<usize> {
        let first = QUAD.len() * self.room;
        first..first + self.scenery.indices.len()
    }

    pub fn delete(self, gpu: &mut Gpu) {
        gpu.delete_buffer(self.vertices);
        gpu.delete_buffer(self.indices);
    }
}
