//! The empty board: an oak slab with routed grooves, in a mitred frame. Its side is one unit.

use crate::{
    art::{
        brass,
        brush::{
            Brush, Subject, TO_LAMP, coverage,
            pigment::{GLEAM, Pigment, SHADOW, hex},
            shape::depth_in,
        },
        ease::{bump, smooth, span},
        oak::Oak,
    },
    rules::Square,
    ui::{
        geometry::{Carve, Rect, Vec2, vec2},
        grid::Grid,
        theme::Color,
    },
};

const UNIT: Grid = Grid { rect: Rect { x: 0.0, y: 0.0, w: 1.0, h: 1.0 } };
const FRAME_CORNER: f32 = 0.02;
/// The radius of the corners of the nine places.
pub(super) const PLACE_CORNER: f32 = 0.014;
const BEVEL: f32 = 0.007;
const SMALL_GROOVE: f32 = 0.0046;
const GROOVE: Color = hex(0x4a2a14);
const KNOTS: [Vec2; 2] = [vec2(0.835, 0.235), vec2(0.165, 0.755)];

#[derive(Hash)]
pub(super) struct Slab {
    pub(super) ultimate: bool,
}

impl Subject for Slab {
    fn frame(&self) -> Rect {
        Rect::new(-0.07, -0.03, 1.1, 1.1)
    }

    fn paint(&self, brush: &mut Brush) {
        let pixel = brush.pixel();
        let places = Square::ALL.map(|place| UNIT.place(place));
        let rim = UNIT.field().x - 0.005;
        brush.wash(self.frame(), |point| {
            let (depth, outwards) = depth_in(UNIT.rect, FRAME_CORNER, point);
            if depth < -pixel {
                return shadow(point);
            }
            let colour = if depth < rim + pixel {
                let moulding = moulding(point, depth / rim, outwards, pixel);
                GROOVE.times(0.6).mix(moulding, coverage(rim - depth, pixel))
            } else {
                let third = |along: f32| usize::from(along > 0.34) + usize::from(along > 0.66);
                self.panel(places[third(point.y) * 3 + third(point.x)], point, pixel)
            };
            let lit = colour.under(lamplight(point));
            if depth < pixel { lit.over(shadow(point), coverage(depth, pixel)) } else { lit }
        });
        for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
            brass::pin(brush, corner + (0.5 - corner) * (rim * 1.2), rim * 0.27);
        }
    }
}

impl Slab {
    /// One of the nine raised places, or the groove beside it.
    fn panel(&self, place: Rect, point: Vec2, pixel: f32) -> Color {
        let (depth, outwards) = depth_in(place, PLACE_CORNER, point);
        let facing = outwards.dot(TO_LAMP);
        let wood = Oak::HONEY.plank(point, &KNOTS, pixel);
        if depth > 0.035 && !self.ultimate {
            return wood;
        }
        let groove = GROOVE.mix(wood, 0.1).times(0.85 + 0.22 * facing * smooth(-0.009, 0.0, depth));
        let bevel = smooth(BEVEL, 0.0, depth);
        let mut face = wood.times(1.0 - 0.09 * smooth(0.035, 0.0, depth));
        face = face.mix(GLEAM, 0.55 * bevel * facing.max(0.0));
        face = face.mix(GROOVE, bevel * (0.12 - 0.6 * facing).max(0.0));
        if self.ultimate {
            face = small_grooves(face, place, point, pixel);
        }
        groove.mix(face, coverage(depth, pixel))
    }
}

/// A small board's grid: four fine cuts that stop short of its edges.
fn small_grooves(face: Color, place: Rect, point: Vec2, pixel: f32) -> Color {
    let offset = point - place.center();
    let aside = offset - Vec2::splat(place.w / 6.0).copysign(offset);
    let half = SMALL_GROOVE.max(pixel) / 2.0;
    if aside.abs().min_element() > 3.0 * half + pixel {
        return face;
    }
    let past_the_end = (offset.abs() - place.w * 0.45).max(Vec2::ZERO);
    let cut = |aside: Vec2| {
        let (upright, level) = (vec2(aside.x, past_the_end.y), vec2(past_the_end.x, aside.y));
        coverage(half - upright.length().min(level.length()), pixel)
    };
    let lip = cut(aside + TO_LAMP * half * 1.3);
    face.mix(GLEAM, 0.4 * lip).mix(face.mix(GROOVE, 0.72), cut(aside))
}

/// The frame, `across` running from 0 at its outer edge to 1 at its inner.
fn moulding(point: Vec2, across: f32, outwards: Vec2, pixel: f32) -> Color {
    let offset = (point - 0.5).abs();
    let along_grain = if offset.x > offset.y { point } else { vec2(point.y + 0.21, point.x) };
    let wood = Oak::FUMED.plank(along_grain * vec2(1.7, 1.0), &[], pixel);
    let slope = smooth(0.42, 0.0, across) - smooth(0.62, 1.0, across);
    let light = slope * outwards.dot(TO_LAMP);
    let mitre = bump(0.0, 0.001 + pixel, offset.x - offset.y);
    let edge = smooth(0.12, 0.0, across);
    wood.times(1.0 + 0.45 * light - 0.4 * mitre - 0.35 * edge)
        .mix(hex(0xffd9a0), 0.3 * light.max(0.0))
}

/// Warm in the corner nearest the lamp, and cooling towards the dusk in the farthest.
fn lamplight(point: Vec2) -> Color {
    let far = span(0.0, 1.9, point.distance_squared(vec2(0.9, 0.05)));
    Color::new(1.04, 1.01, 0.94, 1.0).mix(Color::new(0.86, 0.81, 0.86, 1.0), far)
}

fn shadow(point: Vec2) -> Color {
    let (depth, _) = depth_in(UNIT.rect.offset(-TO_LAMP * 0.025).inset(0.005), 0.05, point);
    let softness = smooth(-0.045, 0.02, depth);
    SHADOW.thinned(0.7 * softness * softness)
}
