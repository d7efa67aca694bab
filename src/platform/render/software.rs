//! Fills the renderer's triangles in memory, so that tests see real frames with no window.

use macroquad::math::{DVec2, UVec2, Vec2, Vec3, Vec4};

use super::{
    Renderer,
    gpu::{Gpu, Texture},
    mesh::{Mesh, Vertex},
};
use crate::ui::{canvas::Canvas, geometry::Rect, theme::Color};

/// The pixels of `part` of a canvas, over black, row by row. `part` is in physical pixels.
pub(crate) fn render(canvas: &Canvas, part: Rect) -> Vec<Color> {
    let mut renderer = Renderer::on(Software::new(part));
    // With a clock that stands still, no painting is put off.
    renderer.draw(canvas, &|| 0.0);
    renderer.atlas.gpu.pixels.into_iter().map(|pixel| Color::from_vec(pixel.with_w(1.0))).collect()
}

pub(super) struct Software {
    corner: UVec2,
    size: UVec2,
    pub(super) pixels: Vec<Vec4>,
    textures: Vec<(UVec2, Vec<u8>)>,
}

impl Software {
    pub(super) fn new(part: Rect) -> Self {
        let corner = part.point().as_uvec2();
        let size = (part.point() + part.size()).as_uvec2() - corner;
        Self { corner, size, pixels: Vec::new(), textures: Vec::new() }
    }

    fn fill(&mut self, corners: [Vertex; 3], texture: Texture, opaque: bool) {
        // As on a GPU, corners snap to fractions of a pixel and the sums are exact, so that
        // triangles which share an edge neither overlap nor leave a gap.
        let points =
            corners.map(|corner| (Vec2::from(corner.position).as_dvec2() * 256.0).round() / 256.0);
        let [a, b, c] = points;
        let area = (b - a).perp_dot(c - a);
        let from = a.min(b).min(c).as_uvec2().max(self.corner);
        let to = a.max(b).max(c).ceil().as_uvec2().min(self.corner + self.size);
        for pixel in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| UVec2::new(x, y))) {
            let centre = pixel.as_dvec2() + DVec2::new(0.5 + 1e-5, 0.5 + 1e-7);
            let share = [(b, c), (c, a), (a, b)].map(|(p, q)| (q - p).perp_dot(centre - p) / area);
            let share = Vec3::from(share.map(|share| share as f32));
            if area == 0.0 || share.min_element() < 0.0 {
                continue;
            }
            let uv = (0..3).map(|at| Vec2::from(corners[at].uv) * share[at]).sum();
            let tint: Vec4 = (0..3).map(|at| unit(corners[at].colour) * share[at]).sum();
            let colour = self.sample(texture, uv) * tint;
            let within = pixel - self.corner;
            let behind = &mut self.pixels[(within.y * self.size.x + within.x) as usize];
            *behind = if opaque { colour } else { colour + *behind * (1.0 - colour.w) };
        }
    }

    fn sample(&self, texture: Texture, uv: Vec2) -> Vec4 {
        let (size, bytes) = &self.textures[texture.0];
        let at = uv * size.as_vec2() - 0.5;
        let texel = |step: Vec2| {
            let texel = (at.floor() + step).as_uvec2().min(*size - 1);
            unit(bytes.as_chunks().0[(texel.y * size.x + texel.x) as usize])
        };
        let share = at - at.floor();
        let row = |down: Vec2| texel(down).lerp(texel(down + Vec2::X), share.x);
        // Rounded to whole levels, like the texture itself.
        (row(Vec2::ZERO).lerp(row(Vec2::Y), share.y) * 255.0).round() / 255.0
    }
}

fn unit(bytes: [u8; 4]) -> Vec4 {
    Vec4::from(bytes.map(f32::from)) / 255.0
}

impl Gpu for Software {
    fn create(&mut self, size: UVec2) -> Texture {
        self.textures.push((size, vec![0; (4 * size.x * size.y) as usize]));
        Texture(self.textures.len() - 1)
    }

    fn upload(&mut self, texture: Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
        let (whole, bytes) = &mut self.textures[texture.0];
        for (y, row) in (corner.y..).zip(rgba.chunks(4 * size.x as usize)) {
            bytes[4 * (y * whole.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    fn release(&mut self, texture: Texture) {
        self.textures[texture.0].1 = Vec::new();
    }

    fn begin(&mut self, _: Vec2) {
        self.pixels = vec![Vec4::ZERO; (self.size.x * self.size.y) as usize];
    }

    fn draw(&mut self, mesh: &Mesh) {
        for (batch, indices) in mesh.batches() {
            for triangle in mesh.indices[indices].as_chunks::<3>().0 {
                let corners = triangle.map(|index| mesh.vertices[usize::from(index)]);
                self.fill(corners, batch.texture, batch.opaque);
            }
        }
    }

    fn end(&mut self) {}
}
