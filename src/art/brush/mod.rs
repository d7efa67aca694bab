//! The painter's kit: a brush that works in a subject's own units, at any size and in any band.

pub(super) mod noise;
pub(super) mod pigment;
pub(super) mod shape;

use std::hash::Hash;

use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Pixmap, PixmapMut, Point, Stroke, Transform,
};

use crate::ui::{
    canvas::{Canvas, Picture},
    geometry::{Rect, Vec2, vec2},
    theme::Color,
};
use pigment::Pigment;
use shape::Shape;

/// The way to the lamp, from anything on the porch.
pub(super) const TO_LAMP: Vec2 = vec2(0.6, -0.8);

/// Something that keeps still long enough to be painted.
pub(super) trait Subject: Hash + Sized + 'static {
    /// The part of the subject's own space that the painting shows.
    fn frame(&self) -> Rect;

    fn paint(&self, brush: &mut Brush);

    /// Shows the painting stretched over `rect`.
    fn show(self, canvas: &mut Canvas, rect: Rect, tint: Color) {
        canvas.picture(Painting(self), rect, tint);
    }

    /// As [`Subject::show`], turned clockwise about its middle.
    fn show_turned(self, canvas: &mut Canvas, rect: Rect, radians: f32, tint: Color) {
        canvas.picture_turned(Painting(self), rect, rect.center(), radians, tint);
    }

    /// Shows the painting with its origin at `origin`, and `scale` layout units to each of its own.
    fn place(self, canvas: &mut Canvas, origin: Vec2, scale: f32, tint: Color) {
        let rect = scaled(self.frame(), origin, scale);
        self.show(canvas, rect, tint);
    }

    /// As [`Subject::place`], turned clockwise about its origin.
    fn swing(self, canvas: &mut Canvas, origin: Vec2, scale: f32, radians: f32, tint: Color) {
        let rect = scaled(self.frame(), origin, scale);
        canvas.picture_turned(Painting(self), rect, origin, radians, tint);
    }
}

fn scaled(frame: Rect, origin: Vec2, scale: f32) -> Rect {
    let corner = origin + frame.point() * scale;
    Rect::new(corner.x, corner.y, frame.w * scale, frame.h * scale)
}

/// A whole painting of `subject`, outside any canvas.
pub(super) fn painted(subject: impl Subject, width: u32, height: u32) -> Pixmap {
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a size that fits in memory");
    Painting(subject).paint(&mut pixmap.as_mut(), vec2(width as f32, height as f32), 0);
    pixmap
}

#[derive(Hash)]
struct Painting<S>(S);

impl<S: Subject> Picture for Painting<S> {
    fn paint(&self, pixmap: &mut PixmapMut, size: Vec2, top: u32) {
        let frame = self.0.frame();
        let scale = size / frame.size();
        let transform = Transform::from_translate(-frame.x, -frame.y)
            .post_scale(scale.x, scale.y)
            .post_translate(0.0, -(top as f32));
        self.0.paint(&mut Brush { pixmap, transform });
    }
}

/// Paints on one band of a picture, and skips whatever falls outside it.
pub(super) struct Brush<'a, 'b> {
    pixmap: &'a mut PixmapMut<'b>,
    transform: Transform,
}

/// A block of the band's pixels.
#[derive(Clone, Copy)]
struct Patch {
    left: u32,
    top: u32,
    width: u32,
    height: u32,
}

impl Brush<'_, '_> {
    /// The width of a pixel, in the subject's units.
    pub(super) fn pixel(&self) -> f32 {
        1.0 / self.transform.sx.hypot(self.transform.ky)
    }

    /// Whether any of `rect` lies in this band.
    pub(super) fn sees(&self, rect: Rect) -> bool {
        self.patch(&Shape::block(rect), 0.0).is_some()
    }

    /// Paints something in units of its own, which may be stretched or mirrored by `scale`.
    pub(super) fn at(&mut self, origin: Vec2, scale: Vec2, paint: impl FnOnce(&mut Brush)) {
        let transform =
            self.transform.pre_translate(origin.x, origin.y).pre_scale(scale.x, scale.y);
        paint(&mut Brush { pixmap: self.pixmap, transform });
    }

    pub(super) fn fill(&mut self, shape: &Shape, colour: Color) {
        if let (Some(path), Some(_)) = (&shape.0, self.patch(shape, 0.0)) {
            self.pixmap.fill_path(path, &solid(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub(super) fn stroke(&mut self, shape: &Shape, width: f32, colour: Color) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let pen = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let (Some(path), Some(_)) = (&shape.0, self.patch(shape, width)) {
            self.fill(&Shape(path.stroke(&pen, 1.0 / self.pixel())), colour);
        }
    }

    pub(super) fn dot(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(&Shape::oval(centre, Vec2::splat(radius)), colour);
    }

    /// Fills `shape` with whatever colour `shade` gives for each point.
    pub(super) fn fill_with(&mut self, shape: &Shape, shade: impl Fn(Vec2) -> Color) {
        let (Some(path), Some(patch)) = (&shape.0, self.patch(shape, 0.0)) else { return };
        let Some(mut stencil) = Mask::new(patch.width, patch.height) else { return };
        let onto_patch = self.transform.post_translate(-(patch.left as f32), -(patch.top as f32));
        stencil.fill_path(path, FillRule::Winding, true, onto_patch);
        self.shade(patch, Some(stencil.data()), &shade);
    }

    /// Colours every pixel that `rect` touches. Any soft edge is up to `shade`.
    pub(super) fn wash(&mut self, rect: Rect, shade: impl Fn(Vec2) -> Color) {
        if let Some(patch) = self.patch(&Shape::block(rect), 0.0) {
            self.shade(patch, None, &shade);
        }
    }

    /// A patch of light or shade that fades to nothing at `radii`.
    pub(super) fn haze(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        let corner = centre - radii;
        self.wash(Rect::new(corner.x, corner.y, 2.0 * radii.x, 2.0 * radii.y), |point| {
            let nearness = (1.0 - ((point - centre) / radii).length()).max(0.0);
            colour.thinned(nearness * nearness)
        });
    }

    /// Slides each row of `rect` sideways by `shift` of its height, as ripples do to a reflection.
    pub(super) fn ripple(&mut self, rect: Rect, shift: impl Fn(f32) -> f32) {
        let Some(patch) = self.patch(&Shape::block(rect), 0.0) else { return };
        let (Transform { sx, sy, ty, .. }, stride) = (self.transform, self.pixmap.width() as usize);
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut::<4>();
        for row in patch.top..patch.top + patch.height {
            let line = &mut pixels[row as usize * stride..][..stride];
            let (whole, part) = noise::split(shift((row as f32 + 0.5 - ty) / sy) * sx);
            let (still, share) = (line.to_vec(), (part * 256.0) as u16);
            let source = |column: i32| still[column.clamp(0, stride as i32 - 1) as usize];
            for (column, pixel) in (whole..).zip(line) {
                let (left, right) =
                    (source(column).map(u16::from), source(column + 1).map(u16::from));
                *pixel =
                    [0, 1, 2, 3].map(|i| ((left[i] * (256 - share) + right[i] * share) >> 8) as u8);
            }
        }
    }

    fn patch(&self, shape: &Shape, margin: f32) -> Option<Patch> {
        let bounds =
            shape.0.as_ref()?.bounds().outset(margin, margin)?.transform(self.transform)?;
        let (left, top) = (bounds.left() as u32, bounds.top() as u32);
        let width = (bounds.right().ceil() as u32).min(self.pixmap.width()).checked_sub(left)?;
        let height = (bounds.bottom().ceil() as u32).min(self.pixmap.height()).checked_sub(top)?;
        (width > 0 && height > 0).then_some(Patch { left, top, width, height })
    }

    fn shade(&mut self, patch: Patch, stencil: Option<&[u8]>, shade: &dyn Fn(Vec2) -> Color) {
        let Some(back) = self.transform.invert() else { return };
        let (stride, width) = (self.pixmap.width() as usize, patch.width as usize);
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut::<4>();
        for row in 0..patch.height as usize {
            let y = patch.top as usize + row;
            let mut first = Point::from_xy(patch.left as f32 + 0.5, y as f32 + 0.5);
            back.map_point(&mut first);
            let line = &mut pixels[y * stride + patch.left as usize..][..width];
            for (column, pixel) in line.iter_mut().enumerate() {
                let cover = stencil.map_or(u8::MAX, |stencil| stencil[row * width + column]);
                if cover > 0 {
                    let colour = shade(vec2(first.x + column as f32 * back.sx, first.y));
                    blend(pixel, colour, cover);
                }
            }
        }
    }
}

/// Lays `colour` over a premultiplied pixel.
#[inline]
fn blend(pixel: &mut [u8; 4], colour: Color, cover: u8) {
    let alpha = (colour.a.min(1.0) * f32::from(cover) + 0.5) as u8;
    if alpha == 0 {
        return;
    }
    let (opacity, through) = (f32::from(alpha), u32::from(u8::MAX - alpha));
    for (channel, value) in pixel.iter_mut().zip([colour.r, colour.g, colour.b, 1.0]) {
        let laid = ((value * opacity + 0.5) as u8).min(alpha);
        *channel = laid + ((u32::from(*channel) * through + 127) / 255) as u8;
    }
}

fn solid(colour: Color) -> Paint<'static> {
    let [r, g, b, a] = [colour.r, colour.g, colour.b, colour.a].map(|v| (v * 255.0 + 0.5) as u8);
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

/// How much of a pixel is covered when its centre lies `depth` inside an edge.
#[inline]
pub(super) fn coverage(depth: f32, pixel: f32) -> f32 {
    (depth / pixel + 0.5).clamp(0.0, 1.0)
}
