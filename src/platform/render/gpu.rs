//! The few things that the renderer asks of OpenGL.

use std::cell::RefCell;

use macroquad::{
    math::{UVec2, Vec2},
    miniquad::{
        BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
        BufferUsage, Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams,
        RenderPass, RenderingBackend, ShaderMeta, ShaderSource, TextureAccess, TextureId,
        TextureParams, TextureSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
        VertexAttribute, VertexFormat,
    },
    window::get_internal_gl,
};

use super::mesh::{Mesh, Vertex};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texture_point;
attribute vec4 tint;
uniform vec2 screen;
varying vec2 uv;
varying vec4 colour;
void main() {
    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = texture_point;
    colour = tint / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 uv;
varying vec4 colour;
uniform sampler2D sheet;
void main() {
    gl_FragColor = texture2D(sheet, uv) * colour;
}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Texture(pub(super) usize);

/// Tests stand a model in for the real thing.
pub(crate) trait Gpu {
    /// A texture whose pixels are undefined until uploaded.
    fn create(&mut self, size: UVec2) -> Texture;
    fn upload(&mut self, texture: Texture, corner: UVec2, size: UVec2, rgba: &[u8]);
    fn release(&mut self, texture: Texture);
    fn begin(&mut self, screen: Vec2);
    fn draw(&mut self, mesh: &Mesh);
    fn end(&mut self);
}

pub(crate) struct Gl {
    blended: Pipeline,
    /// Software renderers fill much faster without blending.
    opaque: Pipeline,
    vertices: Buffer,
    indices: Buffer,
    /// Each with the filter that it is set to.
    textures: Vec<(TextureId, FilterMode)>,
    /// Released textures are shrunk and used again: miniquad never forgets a deleted one, and goes
    /// on believing that it is bound.
    spare: Vec<Texture>,
    screen: Vec2,
    /// Where frames go, if not to the window.
    pub(super) target: Option<RenderPass>,
}

impl Gl {
    pub(super) fn new() -> Self {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let uniforms = vec![UniformDesc::new("screen", UniformType::Float2)];
        let meta =
            ShaderMeta { images: vec!["sheet".into()], uniforms: UniformBlockLayout { uniforms } };
        let shader =
            with_context(|gl| gl.new_shader(source, meta)).expect("the shaders are plain GLSL 100");
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texture_point", VertexFormat::Float2),
            VertexAttribute::new("tint", VertexFormat::Byte4),
        ];
        let pipeline = |color_blend| {
            let params = PipelineParams { color_blend, ..Default::default() };
            with_context(|gl| {
                gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
            })
        };
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        Self {
            blended: pipeline(Some(BlendState::new(Equation::Add, BlendFactor::One, behind))),
            opaque: pipeline(None),
            vertices: Buffer::new::<Vertex>(BufferType::VertexBuffer, 1 << 12),
            indices: Buffer::new::<u16>(BufferType::IndexBuffer, 1 << 14),
            textures: Vec::new(),
            spare: Vec::new(),
            screen: Vec2::ONE,
            target: None,
        }
    }
}

impl Gpu for Gl {
    fn create(&mut self, size: UVec2) -> Texture {
        if let Some(texture) = self.spare.pop() {
            with_context(|gl| gl.texture_resize(self.textures[texture.0].0, size.x, size.y, None));
            return texture;
        }
        let params = TextureParams { width: size.x, height: size.y, ..Default::default() };
        let id =
            with_context(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params));
        self.textures.push((id, params.mag_filter));
        Texture(self.textures.len() - 1)
    }

    fn upload(&mut self, texture: Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
        let (id, corner, size) = (self.textures[texture.0].0, corner.as_ivec2(), size.as_ivec2());
        with_context(|gl| gl.texture_update_part(id, corner.x, corner.y, size.x, size.y, rgba));
    }

    fn release(&mut self, texture: Texture) {
        with_context(|gl| gl.texture_resize(self.textures[texture.0].0, 1, 1, None));
        self.spare.push(texture);
    }

    fn begin(&mut self, screen: Vec2) {
        self.screen = screen;
        // macroquad has cleared the window already.
        let clear = PassAction::clear_color(0.0, 0.0, 0.0, 1.0);
        with_context(|gl| {
            gl.begin_pass(self.target, self.target.map_or(PassAction::Nothing, |_| clear))
        });
    }

    fn draw(&mut self, mesh: &Mesh) {
        if mesh.indices.is_empty() {
            return;
        }
        self.vertices.fill(&mesh.vertices);
        self.indices.fill(&mesh.indices);
        let mut pipeline_is_opaque = None;
        for (batch, indices) in mesh.batches() {
            if pipeline_is_opaque.replace(batch.opaque) != Some(batch.opaque) {
                with_context(|gl| {
                    gl.apply_pipeline(if batch.opaque { &self.opaque } else { &self.blended })
                });
                with_context(|gl| {
                    gl.apply_uniforms(UniformsSource::table(&self.screen.to_array()))
                });
            }
            let filter = if batch.exact { FilterMode::Nearest } else { FilterMode::Linear };
            let (sheet, was) = self.textures[batch.texture.0];
            if filter != was {
                with_context(|gl| gl.texture_set_filter(sheet, filter, MipmapFilterMode::None));
                self.textures[batch.texture.0].1 = filter;
            }
            with_context(|gl| {
                gl.apply_bindings_from_slice(&[self.vertices.id], self.indices.id, &[sheet])
            });
            with_context(|gl| gl.draw(indices.start as i32, indices.len() as i32, 1));
        }
    }

    fn end(&mut self) {
        with_context(|gl| gl.end_render_pass());
    }
}

/// A buffer that grows to suit the fullest frame.
struct Buffer {
    id: BufferId,
    kind: BufferType,
    capacity: usize,
}

impl Buffer {
    fn new<T>(kind: BufferType, capacity: usize) -> Self {
        let source = BufferSource::empty::<T>(capacity);
        Self {
            id: with_context(|gl| gl.new_buffer(kind, BufferUsage::Stream, source)),
            kind,
            capacity,
        }
    }

    fn fill<T>(&mut self, items: &[T]) {
        if items.len() > self.capacity {
            with_context(|gl| gl.delete_buffer(self.id));
            *self = Self::new::<T>(self.kind, items.len().next_power_of_two());
        }
        with_context(|gl| gl.buffer_update(self.id, BufferSource::slice(items)));
    }
}

/// Lends miniquad's context to `work`, which must not call this again.
pub(super) fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    thread_local! {
        static LENT: RefCell<()> = const { RefCell::new(()) };
    }
    LENT.with_borrow_mut(|()| {
        // SAFETY: macroquad checks the thread and holds no reference while our loop runs, and
        // borrowing `LENT` shows that we hold no other.
        work(unsafe { get_internal_gl() }.quad_context)
    })
}
