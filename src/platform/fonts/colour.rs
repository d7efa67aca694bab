//! Paints a glyph of any kind: an outline, a PNG (CBDT, sbix), or coloured layers (COLR).

use tiny_skia::{
    BlendMode, FillRule, FilterQuality, GradientStop, LinearGradient, Mask, Paint, Path,
    PathBuilder, Pixmap, PixmapPaint, Point, RadialGradient, Rect, Shader, SpreadMode, Transform,
};
use ttf_parser::{
    Face, GlyphId, RasterImageFormat, RgbaColor,
    colr::{self, ClipBox, ColorStop, CompositeMode, GradientExtend},
};

use crate::ui::{text::glyph_path, theme::Color};

/// `onto` takes the font's units to the pixmap's pixels.
pub(super) fn paint_glyph(
    face: &Face,
    glyph: GlyphId,
    onto: Transform,
    ink: Color,
    pixmap: &mut Pixmap,
) {
    if paint_bitmap(face, glyph, onto, pixmap).is_some() {
        return;
    }
    let [red, green, blue, alpha]: [u8; 4] = ink.into();
    let ink = RgbaColor::new(red, green, blue, alpha);
    let mut layers = Layers {
        face,
        pixmap,
        outline: None,
        transform: onto,
        transforms: Vec::new(),
        clips: Vec::new(),
        beneath: Vec::new(),
    };
    if face.paint_color_glyph(glyph, 0, ink, &mut layers).is_none() {
        colr::Painter::outline_glyph(&mut layers, glyph);
        colr::Painter::paint(&mut layers, colr::Paint::Solid(ink));
    }
}

fn paint_bitmap(face: &Face, glyph: GlyphId, onto: Transform, pixmap: &mut Pixmap) -> Option<()> {
    let em = f32::from(face.units_per_em());
    let image = face.glyph_raster_image(glyph, (em * onto.sx).ceil() as u16)?;
    let png = (image.format == RasterImageFormat::PNG).then_some(image.data)?;
    let (mut picture, unit) = (Pixmap::decode_png(png).ok()?, em / f32::from(image.pixels_per_em));
    // Its offset is that of its bottom left corner.
    let top = f32::from(image.y) + picture.height() as f32;
    let mut onto = onto.pre_scale(unit, -unit).pre_translate(image.x.into(), -top);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    // Shrinking by more than half at once would skip pixels.
    while onto.sx < 0.5 && picture.width().min(picture.height()) > 1 {
        let mut half = Pixmap::new(picture.width().div_ceil(2), picture.height().div_ceil(2))?;
        half.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_scale(0.5, 0.5), None);
        (picture, onto) = (half, onto.pre_scale(2.0, 2.0));
    }
    pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, onto, None);
    Some(())
}

struct Layers<'a> {
    face: &'a Face<'a>,
    pixmap: &'a mut Pixmap,
    /// In pixels. It is either painted or made a clip.
    outline: Option<Path>,
    transform: Transform,
    transforms: Vec<Transform>,
    clips: Vec<Mask>,
    /// What each open layer will be laid on, and how.
    beneath: Vec<(Pixmap, BlendMode)>,
}

impl Layers<'_> {
    fn shader(&self, paint: colr::Paint) -> Option<Shader<'static>> {
        let at = Point::from_xy;
        match paint {
            colr::Paint::Solid(colour) => Some(Shader::SolidColor(convert(colour))),
            colr::Paint::LinearGradient(line) => {
                let (from, to) = (at(line.x0, line.y0), at(line.x1, line.y1));
                let stops = stops(line.stops(0, &[]));
                LinearGradient::new(from, to, stops, spread(line.extend), self.transform)
            }
            colr::Paint::RadialGradient(ring) => {
                let (from, to) = (at(ring.x0, ring.y0), at(ring.x1, ring.y1));
                let stops = stops(ring.stops(0, &[]));
                RadialGradient::new(from, to, ring.r1, stops, spread(ring.extend), self.transform)
            }
            // tiny-skia has no sweep, and at a letter's size its first colour will do.
            colr::Paint::SweepGradient(sweep) => {
                sweep.stops(0, &[]).next().map(|stop| Shader::SolidColor(convert(stop.color)))
            }
        }
    }
}

impl<'a> colr::Painter<'a> for Layers<'a> {
    fn outline_glyph(&mut self, glyph: GlyphId) {
        self.outline = glyph_path(self.face, glyph).and_then(|path| path.transform(self.transform));
    }

    fn paint(&mut self, paint: colr::Paint<'a>) {
        let Some(shader) = self.shader(paint) else { return };
        let (paint, clip) = (Paint { shader, ..Paint::default() }, self.clips.last());
        let size = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        if let Some(path) = self.outline.take() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), clip);
        } else if let (Some(_), Some(all)) = (clip, Rect::from_xywh(0.0, 0.0, size.0, size.1)) {
            self.pixmap.fill_rect(all, &paint, Transform::identity(), clip);
        }
    }

    fn push_clip(&mut self) {
        let Some(mut clip) = Mask::new(self.pixmap.width(), self.pixmap.height()) else { return };
        match (self.outline.take(), self.clips.last()) {
            (Some(path), Some(outer)) => {
                clip.clone_from(outer);
                clip.intersect_path(&path, FillRule::Winding, true, Transform::identity());
            }
            (Some(path), None) => {
                clip.fill_path(&path, FillRule::Winding, true, Transform::identity())
            }
            (None, _) => {}
        }
        self.clips.push(clip);
    }

    fn push_clip_box(&mut self, clip: ClipBox) {
        let rect = Rect::from_ltrb(clip.x_min, clip.y_min, clip.x_max, clip.y_max);
        self.outline = rect.and_then(|rect| PathBuilder::from_rect(rect).transform(self.transform));
        self.push_clip();
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        let mode = match mode {
            CompositeMode::SourceIn => BlendMode::SourceIn,
            CompositeMode::DestinationIn => BlendMode::DestinationIn,
            CompositeMode::DestinationOut => BlendMode::DestinationOut,
            CompositeMode::Multiply => BlendMode::Multiply,
            CompositeMode::SoftLight => BlendMode::SoftLight,
            _ => BlendMode::SourceOver,
        };
        self.beneath.push((self.pixmap.clone(), mode));
        self.pixmap.fill(tiny_skia::Color::TRANSPARENT);
    }

    fn pop_layer(&mut self) {
        let Some((beneath, blend_mode)) = self.beneath.pop() else { return };
        let layer = std::mem::replace(self.pixmap, beneath);
        let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
    }

    fn push_transform(&mut self, by: ttf_parser::Transform) {
        self.transforms.push(self.transform);
        let by = Transform::from_row(by.a, by.b, by.c, by.d, by.e, by.f);
        self.transform = self.transform.pre_concat(by);
    }

    fn pop_transform(&mut self) {
        self.transform = self.transforms.pop().unwrap_or(self.transform);
    }
}

fn convert(colour: RgbaColor) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(colour.red, colour.green, colour.blue, colour.alpha)
}

fn stops(stops: impl Iterator<Item = ColorStop>) -> Vec<GradientStop> {
    let mut stops: Vec<ColorStop> = stops.collect();
    stops.sort_by(|a, b| a.stop_offset.total_cmp(&b.stop_offset));
    stops.iter().map(|stop| GradientStop::new(stop.stop_offset, convert(stop.color))).collect()
}

fn spread(extend: GradientExtend) -> SpreadMode {
    match extend {
        GradientExtend::Pad => SpreadMode::Pad,
        GradientExtend::Repeat => SpreadMode::Repeat,
        GradientExtend::Reflect => SpreadMode::Reflect,
    }
}
