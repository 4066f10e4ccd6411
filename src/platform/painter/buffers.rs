//! One vertex buffer holds everything. It starts with the frame's batch of sprites and graphics. The scenery
//! comes after the batch, and is uploaded only once.

use super::gpu::Gpu;
use crate::engine::{Vec2, vec2};
use crate::graphics::colour::{Colour, WHITE};
use crate::graphics::frame::Canvas;
use crate::graphics::scenery::Scenery;
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage};
use std::ops::Range;
use std::rc::Rc;

pub const TEXTURE_SPAN: u16 = 1 << 15;
const MIN_TRIANGLES: usize = 2048;

/// This takes 16 bytes. macroquad's own vertex takes 40, which is too slow to upload for a large swarm.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub at: Vec2,
    /// For a picture: the texture coordinates, from 0 to [`TEXTURE_SPAN`]. For scenery: how far the vertex
    /// can shift, in sixteenths of a pixel.
    pub detail: [u16; 2],
    pub colour: Colour,
}

pub type Triangle = [Vertex; 3];

pub struct Buffers {
    pub vertices: BufferId,
    pub indices: BufferId,
    /// The range of the sky's triangles in the buffer. The batch comes before them.
    pub sky: Range<usize>,
    pub land: Range<usize>,
    /// The two triangles that show the texture of the land.
    pub backdrop: Range<usize>,
    scenery: Rc<Scenery>,
}

impl Buffers {
    /// Uploads `batch` into the `last` buffers. New buffers are made if the last ones are too small or hold
    /// other scenery.
    pub fn upload(mut last: Option<Self>, batch: &[Triangle], canvas: &Canvas, gpu: &mut Gpu) -> Self {
        let can_reuse = |buffers: &Self| {
            Rc::ptr_eq(&buffers.scenery, &canvas.scenery) && batch.len() <= buffers.sky.start
        };
        if let Some(old) = last.take_if(|buffers| !can_reuse(buffers)) {
            gpu.delete_buffer(old.vertices);
            gpu.delete_buffer(old.indices);
        }
        let buffers = last.unwrap_or_else(|| Self::new(gpu, canvas, batch.len()));
        gpu.buffer_update(buffers.vertices, BufferSource::slice(batch));
        buffers
    }

    fn new(gpu: &mut Gpu, canvas: &Canvas, triangles: usize) -> Self {
        let (scenery, room) = (canvas.scenery.clone(), triangles.next_power_of_two().max(MIN_TRIANGLES));
        let mut vertices = vec![Vertex { at: Vec2::ZERO, detail: [0; 2], colour: WHITE }; 3 * room];
        let mut indices: Vec<u32> = (0..vertices.len() as u32).collect();
        indices.extend(scenery.indices.iter().map(|index| vertices.len() as u32 + index));
        vertices.extend(scenery.vertices.iter().map(|corner| Vertex {
            at: corner.at,
            detail: (16.0 * corner.slide).as_u16vec2().into(),
            colour: corner.colour,
        }));
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| vertices.len() as u32 + corner));
        vertices.extend(backdrop_corners(canvas));

        let mut upload = |kind, data| gpu.new_buffer(kind, BufferUsage::Stream, data);
        let [sky_end, land_end] = [room + scenery.sky, room + scenery.triangles()];
        Self {
            vertices: upload(BufferType::VertexBuffer, BufferSource::slice(&vertices)),
            indices: upload(BufferType::IndexBuffer, BufferSource::slice(&indices)),
            sky: room..sky_end,
            land: sky_end..land_end,
            backdrop: land_end..land_end + 2,
            scenery,
        }
    }
}

/// The part of the window below the land's highest point. GL counts a texture's rows from the bottom.
fn backdrop_corners(canvas: &Canvas) -> [Vertex; 4] {
    let top = (canvas.scenery.summit() / canvas.size.y).clamp(0.0, 1.0);
    [vec2(0.0, top), vec2(1.0, top), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|share| Vertex {
        at: share * canvas.size,
        detail: (vec2(share.x, 1.0 - share.y) * f32::from(TEXTURE_SPAN)).round().as_u16vec2().into(),
        colour: WHITE,
    })
}
