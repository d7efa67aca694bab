//! Cuts shapes into triangles, with edges that fade over one pixel in place of multisampling.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::math::UVec2;
use tiny_skia::PixmapMut;

use super::mesh::Mesh;
use crate::ui::{
    canvas::Picture,
    geometry::{Carve, Rect, Vec2, vec2},
};

/// Thinner shapes are not snapped to pixels, so that they keep their weight and drift smoothly.
const SNAPPED: f32 = 8.0;
/// The cosine of the sharpest bend that a line takes without a round joint.
const SHARPEST_MITRE: f32 = 0.75;

pub(super) const GLOW_SIZE: UVec2 = UVec2::splat(64);

/// White, falling smoothly from the centre to nothing at the edge.
#[derive(Hash)]
pub(super) struct Glow;

impl Picture for Glow {
    fn paint(&self, pixmap: &mut PixmapMut, size: Vec2, top: u32) {
        let (width, centre) = (pixmap.width(), (size - 1.0) / 2.0);
        for (index, pixel) in (0..).zip(pixmap.data_mut().chunks_exact_mut(4)) {
            let at = vec2((index % width) as f32, (top + index / width) as f32);
            let within = (1.0 - (at / centre - 1.0).length_squared()).max(0.0);
            pixel.fill((255.0 * within.powi(3)).round() as u8);
        }
    }
}

pub(super) fn rounded(mesh: &mut Mesh, rect: Rect, radius: f32) {
    if rect.w <= 0.0 || rect.h <= 0.0 {
        return;
    }
    // Something thinner than a pixel is drawn a pixel wide, and fainter.
    let coverage = rect.w.min(1.0) * rect.h.min(1.0);
    let rect = snap(rect.centred(rect.size().max(Vec2::ONE)), radius);
    mesh.filled_ring(&ring(rect, radius, [(0.5, coverage), (-0.5, 0.0)]));
}

pub(super) fn rounded_outline(mesh: &mut Mesh, rect: Rect, radius: f32, width: f32) {
    let (coverage, width) = (width.clamp(0.0, 1.0), width.round().max(1.0));
    if rect.size().min_element() <= 2.0 * width + 2.0 {
        return rounded(mesh, rect, radius);
    }
    let depths = [(-0.5, 0.0), (0.5, coverage), (width - 0.5, coverage), (width + 0.5, 0.0)];
    mesh.strip(&ring(snap(rect, radius), radius, depths));
}

pub(super) fn ribbon(mesh: &mut Mesh, points: impl Iterator<Item = (Vec2, f32)>) {
    let mut points: Vec<(Vec2, f32)> = points.collect();
    points.dedup_by(|a, b| a.0.distance_squared(b.0) < 1e-2);
    let Some(last) = points.len().checked_sub(1) else { return };
    let heading = |from: usize| {
        let (start, end) = (points[from].0, points[(from + 1).min(last)].0);
        (end - start).try_normalize().unwrap_or(Vec2::X)
    };
    let mut rows = Vec::with_capacity(points.len() + 16);
    for (index, &(point, width)) in points.iter().enumerate() {
        let (radius, coverage) = (width.max(1.0) / 2.0, width.clamp(0.0, 1.0));
        let mut cross = |left: Vec2, right: Vec2| {
            rows.push([
                (point + left * (radius + 0.5), 0.0),
                (point + left * (radius - 0.5), coverage),
                (point + right * (radius - 0.5), coverage),
                (point + right * (radius + 0.5), 0.0),
            ]);
        };
        let arriving = heading(index.saturating_sub(1));
        let leaving = if index == last { arriving } else { heading(index) };
        let (before, after) = (arriving.perp(), leaving.perp());
        if index == 0 {
            arc(radius, FRAC_PI_2).for_each(|turn| {
                cross(before * turn.y - leaving * turn.x, -before * turn.y - leaving * turn.x);
            });
        }
        if arriving.dot(leaving) > SHARPEST_MITRE {
            cross(mitre(before, after), -mitre(before, after));
        } else {
            let bend = arriving.perp_dot(leaving).atan2(arriving.dot(leaving));
            arc(radius, bend).for_each(|turn| cross(turn.rotate(before), -turn.rotate(before)));
        }
        if index == last {
            arc(radius, FRAC_PI_2).for_each(|turn| {
                cross(after * turn.x + leaving * turn.y, -after * turn.x + leaving * turn.y);
            });
        }
    }
    mesh.strip(&rows);
}

/// Straight edges moved to the nearest pixel's edge, where they are sharpest.
fn snap(rect: Rect, radius: f32) -> Rect {
    let is_circle = 2.0 * radius + 0.5 >= rect.size().max_element();
    if is_circle || rect.size().min_element() < SNAPPED {
        return rect;
    }
    let (from, to) = (rect.point().round(), (rect.point() + rect.size()).round());
    Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
}

/// Rows once round a rounded rectangle, each with a point at every one of the `depths` inside it.
fn ring<const N: usize>(rect: Rect, radius: f32, depths: [(f32, f32); N]) -> Vec<[(Vec2, f32); N]> {
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.5);
    let quarter: Vec<Vec2> = arc(radius, FRAC_PI_2).collect();
    let mut rows = Vec::with_capacity(4 * quarter.len() + 1);
    for start in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let corner = start + start.perp();
        let tip = rect.center() + corner * rect.size() / 2.0;
        rows.extend(quarter.iter().map(|turn| {
            depths.map(|(depth, coverage)| {
                let left = (radius - depth).max(0.0);
                (tip - corner * (depth + left) + turn.rotate(start) * left, coverage)
            })
        }));
    }
    rows.push(rows[0]);
    rows
}

/// Unit vectors from no turn to `angle`, close enough to look round at `radius`.
fn arc(radius: f32, angle: f32) -> impl Iterator<Item = Vec2> {
    // A chord then strays at most a tenth of a pixel from the circle.
    let steps = (angle.abs().min(PI) * (radius / 0.8).sqrt()).ceil().clamp(1.0, 64.0) as usize;
    let step = Vec2::from_angle(angle / steps as f32);
    std::iter::successors(Some(Vec2::X), move |turn| Some(step.rotate(*turn))).take(steps + 1)
}

/// Where two edges meet when each moves one unit along its normal.
fn mitre(before: Vec2, after: Vec2) -> Vec2 {
    (before + after) / (1.0 + before.dot(after))
}
