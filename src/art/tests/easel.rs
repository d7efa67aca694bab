//! Canvases and paintings to look at.

use tiny_skia::Pixmap;

pub(super) use crate::platform::render::software::render;
use crate::ui::{
    canvas::{Canvas, Painter},
    geometry::{Rect, Vec2, vec2},
    viewport::Viewport,
};

pub(super) fn canvas(width: f32, height: f32) -> Canvas {
    let size = vec2(width, height);
    Canvas::new(Viewport {
        size,
        safe: Rect::new(0.0, 0.0, width, height),
        scale: 1.0,
        text_scale: 1.0,
    })
}

/// The rows of a picture from `top` down.
pub(super) fn band(painter: &Painter, size: Vec2, top: u32, rows: u32) -> Pixmap {
    let mut pixmap = Pixmap::new(size.x as u32, rows).unwrap();
    (painter.paint)(&mut pixmap.as_mut(), size, top);
    pixmap
}
