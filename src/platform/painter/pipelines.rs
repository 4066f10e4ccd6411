//! The two shaders. Both output premultiplied alpha, which blends without dark edges.

use super::buffers::TEXTURE_SPAN;
use super::gpu::Gpu;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams, ShaderMeta,
    ShaderSource, UniformBlockLayout, UniformDesc, UniformType, VertexAttribute, VertexFormat,
};

/// `view` holds the scale from layout pixels to clip space, and how far the scenery has slid.
const COMMON: &str = "#version 100
attribute vec2 at; attribute vec2 detail; attribute vec4 colour; uniform vec4 view; varying lowp vec4 tint;
void place(vec2 point) {
    gl_Position = vec4(point * view.xy + vec2(-1, 1), 0, 1);
    tint = vec4(colour.rgb * colour.a / 255.0, colour.a) / 255.0;
}";

pub fn scenery(gpu: &mut Gpu) -> Pipeline {
    let vertex = "void main() { place(at + vec2(dot(detail, view.zw) / 16.0, 0)); }";
    let fragment = "void main() { gl_FragColor = tint; }";
    pipeline(gpu, vertex, fragment, Vec::new())
}

pub fn pictures(gpu: &mut Gpu) -> Pipeline {
    let vertex =
        format!("varying highp vec2 uv; void main() {{ place(at); uv = detail / {TEXTURE_SPAN}.0; }}");
    let fragment = "varying highp vec2 uv; uniform sampler2D atlas;
        void main() { gl_FragColor = texture2D(atlas, uv) * tint; }";
    pipeline(gpu, &vertex, fragment, vec!["atlas".into()])
}

fn pipeline(gpu: &mut Gpu, vertex: &str, fragment: &str, images: Vec<String>) -> Pipeline {
    let (vertex, fragment) =
        (format!("{COMMON}{vertex}"), format!("#version 100\nvarying lowp vec4 tint;{fragment}"));
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("view", UniformType::Float4)] };
    let source = ShaderSource::Glsl { vertex: &vertex, fragment: &fragment };
    let shader = gpu.new_shader(source, ShaderMeta { uniforms, images }).expect("the shaders compile");
    let attributes = [
        VertexAttribute::new("at", VertexFormat::Float2),
        VertexAttribute::new("detail", VertexFormat::Short2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
