//! Outlines, and the lines that a brush follows.

use std::f32::consts::PI;

use tiny_skia::{Path, PathBuilder, PathSegment, Point};

use crate::ui::geometry::{Rect, Vec2, vec2};

/// Straight pieces to a curve, where one is followed point by point.
const CURVE_STEPS: usize = 10;

/// An outline. One with nothing in it paints nothing.
#[derive(Clone)]
pub(crate) struct Shape(pub(super) Option<Path>);

impl Shape {
    /// Reads SVG's absolute `M`, `L`, `Q`, `C` and `Z`, and `O x y radius` for a circle.
    pub(crate) fn drawn(notation: &str) -> Self {
        let mut pen = PathBuilder::new();
        for (at, command) in notation.match_indices(char::is_alphabetic) {
            let operands = notation[at + 1..].split(char::is_alphabetic).next().unwrap_or("");
            let numbers: Vec<f32> = operands.split_whitespace().flat_map(str::parse).collect();
            match (command, numbers.as_slice()) {
                ("M", &[x, y]) => pen.move_to(x, y),
                ("L", &[x, y]) => pen.line_to(x, y),
                ("Q", &[a, b, x, y]) => pen.quad_to(a, b, x, y),
                ("C", &[a, b, c, d, x, y]) => pen.cubic_to(a, b, c, d, x, y),
                ("O", &[x, y, radius]) => pen.push_circle(x, y, radius),
                ("Z", []) => pen.close(),
                _ => debug_assert!(false, "cannot draw {command}{operands}"),
            }
        }
        Self(pen.finish())
    }

    /// Straight from each point to the next.
    pub(crate) fn through(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut pen = PathBuilder::new();
        for point in points {
            if pen.is_empty() {
                pen.move_to(point.x, point.y);
            } else {
                pen.line_to(point.x, point.y);
            }
        }
        Self(pen.finish())
    }

    pub(crate) fn oval(centre: Vec2, radii: Vec2) -> Self {
        let (low, high) = (centre - radii, centre + radii);
        let bounds = tiny_skia::Rect::from_ltrb(low.x, low.y, high.x, high.y);
        Self(bounds.and_then(PathBuilder::from_oval))
    }

    pub(crate) fn block(rect: Rect) -> Self {
        Self(tiny_skia::Rect::from_xywh(rect.x, rect.y, rect.w, rect.h).map(PathBuilder::from_rect))
    }

    /// The mark left by a round brush whose width changes as it goes.
    pub(crate) fn ribbon(spine: &[(Vec2, f32)]) -> Self {
        const CAP_STEPS: usize = 8;
        let Some(last) = spine.len().checked_sub(1) else { return Self(None) };
        let side = |index: usize| {
            let heading = spine[(index + 1).min(last)].0 - spine[index.saturating_sub(1)].0;
            heading.normalize_or_zero().perp() * spine[index].1 / 2.0
        };
        let cap = |index: usize, from: Vec2| {
            let turn = |step: usize| Vec2::from_angle(-PI * step as f32 / CAP_STEPS as f32);
            (1..CAP_STEPS).map(move |step| spine[index].0 + turn(step).rotate(from))
        };
        let out = (0..=last).map(|index| spine[index].0 + side(index));
        let back = (0..=last).rev().map(|index| spine[index].0 - side(index));
        let round_trip = out.chain(cap(last, side(last))).chain(back).chain(cap(0, -side(0)));
        Self::through(round_trip.chain([spine[0].0 + side(0)]))
    }

    /// Points along the outline, in the order that it was drawn.
    pub(crate) fn points(&self) -> Vec<Vec2> {
        let vector = |point: Point| vec2(point.x, point.y);
        let mut points: Vec<Vec2> = Vec::new();
        for segment in self.0.iter().flat_map(Path::segments) {
            let from = points.last().copied().unwrap_or_default();
            match segment {
                PathSegment::MoveTo(to) | PathSegment::LineTo(to) => points.push(vector(to)),
                PathSegment::QuadTo(pull, to) => {
                    points.extend(curve([from, vector(pull), vector(to)]).skip(1));
                }
                PathSegment::CubicTo(first, second, to) => {
                    points.extend(curve([from, vector(first), vector(second), vector(to)]).skip(1));
                }
                PathSegment::Close => {}
            }
        }
        points
    }
}

/// The point `t` of the way along the Bézier curve with these controls.
pub(crate) fn along<const N: usize>(mut controls: [Vec2; N], t: f32) -> Vec2 {
    for remaining in (1..N).rev() {
        for index in 0..remaining {
            controls[index] = controls[index].lerp(controls[index + 1], t);
        }
    }
    controls[0]
}

/// Points from end to end of a Bézier curve.
pub(crate) fn curve<const N: usize>(controls: [Vec2; N]) -> impl Iterator<Item = Vec2> {
    (0..=CURVE_STEPS).map(move |step| along(controls, step as f32 / CURVE_STEPS as f32))
}

/// Gives each point a width, by how far from 0 to 1 it comes in the line.
pub(crate) fn pressed(
    line: impl IntoIterator<Item = Vec2>,
    width: impl Fn(f32) -> f32,
) -> Vec<(Vec2, f32)> {
    let points: Vec<Vec2> = line.into_iter().collect();
    let last = (points.len().max(2) - 1) as f32;
    points.iter().enumerate().map(|(index, &point)| (point, width(index as f32 / last))).collect()
}

/// A blade of grass or a feather: widest near the root, and pointed.
pub(crate) fn blade(controls: [Vec2; 3], width: f32) -> Shape {
    Shape::ribbon(&pressed(curve(controls), |t| width * (0.55 + 2.0 * t) * (1.0 - t).powf(0.9)))
}

/// How far `point` lies inside a rounded rectangle (negative outside), and the way out.
#[inline]
pub(crate) fn depth_in(rect: Rect, radius: f32, point: Vec2) -> (f32, Vec2) {
    let offset = point - rect.center();
    let beyond = offset.abs() - rect.size() / 2.0 + radius;
    let (distance, way) = if beyond.x > 0.0 && beyond.y > 0.0 {
        (beyond.length(), beyond / beyond.length())
    } else if beyond.x > beyond.y {
        (beyond.x, Vec2::X)
    } else {
        (beyond.y, Vec2::Y)
    };
    (radius - distance, way.copysign(offset))
}
