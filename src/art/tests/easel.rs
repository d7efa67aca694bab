//! Plays the pictures and rounded shapes of a canvas into pixels, with no window.

use tiny_skia::Pixmap;

use crate::{
    art::brush::{
        coverage,
        pigment::{CLEAR, Pigment},
        shape::depth_in,
    },
    ui::{
        canvas::{Canvas, Painter, Shape},
        geometry::{Rect, Vec2, vec2},
        theme::{Color, NIGHT},
        viewport::Viewport,
    },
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

pub(super) fn points_in(rect: Rect) -> impl Iterator<Item = Vec2> {
    let across = move |y: i32| (rect.x as i32..rect.right() as i32).map(move |x| (x, y));
    (rect.y as i32..rect.bottom() as i32)
        .flat_map(across)
        .map(|(x, y)| vec2(x as f32, y as f32) + 0.5)
}

/// The colours of the pixels of `part` of a canvas, row by row. Words, strokes and glows are left out.
pub(super) fn render(canvas: &Canvas, part: Rect) -> Vec<Color> {
    let mut pixels: Vec<(Vec2, Color)> = points_in(part).map(|point| (point, NIGHT)).collect();
    for (shape, tint) in canvas.shapes() {
        let Some(shade) = shader(shape, part) else { continue };
        for (point, pixel) in &mut pixels {
            let colour = shade(*point).under(*tint);
            *pixel = pixel.mix(Color { a: 1.0, ..colour }, colour.a * tint.a);
        }
    }
    pixels.into_iter().map(|(_, colour)| colour).collect()
}

fn shader(shape: &Shape, part: Rect) -> Option<Box<dyn Fn(Vec2) -> Color>> {
    let ring = |rect: Rect, radius: f32, width: f32| {
        move |point: Vec2| {
            let (depth, _) = depth_in(rect, radius, point);
            Color::new(1.0, 1.0, 1.0, coverage(depth.min(width - depth), 1.0))
        }
    };
    Some(match *shape {
        Shape::Rounded { rect, radius } => Box::new(ring(rect, radius, f32::MAX)),
        Shape::RoundedOutline { rect, radius, width } => Box::new(ring(rect, radius, width)),
        Shape::Picture { ref painter, rect, turn } if rect.overlaps(&part) => {
            let size = rect.size().round();
            let pixmap = band(painter, size, 0, size.y as u32);
            Box::new(move |point| {
                let point = turn.map_or(point, |turn| {
                    turn.pivot + Vec2::from_angle(-turn.radians).rotate(point - turn.pivot)
                });
                let within = point - rect.point();
                let inside = within.min_element() >= 0.0 && within.cmplt(size).all();
                pixmap.pixel(within.x as u32, within.y as u32).filter(|_| inside).map_or(
                    CLEAR,
                    |pixel| {
                        let pixel = pixel.demultiply();
                        Color::from_rgba(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha())
                    },
                )
            })
        }
        _ => return None,
    })
}
