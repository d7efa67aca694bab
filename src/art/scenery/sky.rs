//! The sky after sunset: long clouds lit from below, first stars and a new moon.

use super::plan::Plan;
use crate::{
    art::{
        brush::{
            Brush,
            noise::{Scatter, mottle, waver},
            pigment::{GLEAM, Pigment, hex, ramp},
            shape::Shape,
        },
        ease::{smooth, span},
    },
    ui::{
        geometry::{Rect, Vec2, vec2},
        theme::Color,
    },
};

const AFTERGLOW: Color = hex(0xffdf9a);

/// From the horizon (0) to the top of the view (1).
pub(in crate::art) const DUSK: [(f32, Color); 6] = [
    (0.0, hex(0xf7b267)),
    (0.17, hex(0xe58d68)),
    (0.35, hex(0xa9647e)),
    (0.55, hex(0x64487c)),
    (0.78, hex(0x35335f)),
    (1.0, hex(0x1d2142)),
];

/// The clear sky, `height` of the way up.
#[inline]
pub(super) fn clear(plan: &Plan, x: f32, height: f32) -> Color {
    let aside = (x - plan.sunset) / (300.0 * plan.scale);
    let nearness = 1.0 / (1.0 + aside * aside);
    let glow = span(0.42, 0.0, height) * nearness;
    ramp(&DUSK, height * (1.12 - 0.22 * nearness)).mix(AFTERGLOW, glow * glow * 1.1)
}

pub(super) fn paint(brush: &mut Brush, plan: &Plan) {
    brush.broad(16.0).wash(Rect::new(0.0, 0.0, plan.size.x, plan.horizon + 1.0), |point| {
        // Long strokes of a wide brush.
        let strokes = 0.014 * mottle(point.x * 0.012 + point.y * 0.01, point.y * 0.2);
        clear(plan, point.x, 1.0 - point.y / plan.horizon + strokes)
    });
    stars(brush, plan);
    moon(brush, plan.moon, 15.0 * plan.scale.max(0.6));
    clouds(brush, plan);
}

fn stars(brush: &mut Brush, plan: &Plan) {
    let mut scatter = Scatter::new(3);
    for index in 0..(plan.size.x * plan.horizon.sqrt() / 150.0) as usize {
        let (x, low) = (scatter.between(0.0, plan.size.x), scatter.between(0.0, 1.0));
        let (centre, size) = (vec2(x, low * plan.horizon * 0.55), scatter.between(0.4, 1.0));
        let light = GLEAM.thinned(size * smooth(1.1, 0.4, low));
        if index % 11 == 0 {
            let twinkle =
                Shape::drawn("M0 -5 Q0.5 -0.5 4 0 Q0.5 0.5 0 5 Q-0.5 0.5 -4 0 Q-0.5 -0.5 0 -5 Z");
            brush.at(centre, Vec2::splat(0.3 + 0.7 * size), |brush| {
                brush.fill(&twinkle, light.thinned(1.4))
            });
        } else {
            brush.dot(centre, size * 1.05, light);
        }
    }
}

fn moon(brush: &mut Brush, centre: Vec2, radius: f32) {
    brush.haze(centre, Vec2::splat(radius * 4.0), hex(0xb9a8e0).thinned(0.35));
    brush.at(centre, Vec2::splat(radius / 10.0), |brush| {
        brush.dot(Vec2::ZERO, 9.8, hex(0x4a4878).thinned(0.5));
        let crescent =
            "M3 -9.5 C12 -6 12.5 7 2.5 9.7 C-2 10.8 -6.5 8.6 -8.6 5 C1 10 9.5 0 3 -9.5 Z";
        brush.fill(&Shape::drawn(crescent), hex(0xfff0c8));
    });
}

/// Flat-bottomed banks, rosy underneath.
fn clouds(brush: &mut Brush, plan: &Plan) {
    let mut scatter = Scatter::new(8);
    let stride = 105.0 * plan.scale;
    for bank in 0..=(plan.size.x / stride) as i32 {
        let height =
            [0.52, 0.27, 0.4, 0.63, 0.33][bank as usize % 5] + scatter.between(-0.03, 0.03);
        let centre =
            vec2((bank as f32 + scatter.between(0.0, 0.6)) * stride, plan.horizon * (1.0 - height));
        let half = scatter.between(70.0, 135.0) * plan.scale;
        let thick = (half * (0.03 + 0.3 * height)).min(plan.horizon * 0.1);
        let sky = clear(plan, centre.x, height);
        let (top, belly) =
            (sky.mix(hex(0x5e4376), 0.5), sky.mix(hex(0xffb07c), 0.95 - height * 0.7));
        let bounds = Rect::new(centre.x - half, centre.y - 1.4 * thick, 2.0 * half, 1.8 * thick);
        let soft = brush.pixel().max(0.8);
        brush.broad(3.0).wash(bounds, |point| {
            let (along, rise) = ((point.x - centre.x) / half, centre.y - point.y);
            let body = smooth(1.0, 0.0, along.abs());
            let billow =
                0.75 + 0.3 * waver(along * 3.5, bank) + 0.16 * waver(along * 11.0, bank).abs();
            let (crest, base) =
                (thick * body * billow, -thick * body * (0.2 + 0.1 * waver(along * 5.0, -bank)));
            let cover = span(0.0, soft * 1.6, crest - rise) * span(0.0, soft, rise - base);
            let streak = 0.16 * mottle(along * 5.0, rise / thick * 6.0);
            belly.mix(top, smooth(-0.1, 0.6, rise / thick + streak)).thinned(0.9 * cover)
        });
    }
}
