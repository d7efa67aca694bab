//! Clumps of cattails and reeds along the near bank, leaning in the evening air.

use super::plan::Plan;
use crate::{
    art::{
        brush::{
            Brush, Subject,
            noise::Scatter,
            pigment::{Pigment, WHITE, hex},
            shape::{Shape, along, blade, curve},
        },
        ease::{lerp, span},
    },
    ui::{
        canvas::Canvas,
        geometry::{Rect, Vec2, vec2},
        theme::Color,
    },
};

const SHADED: Color = hex(0x14262c);
const REED: Color = hex(0x2f4a36);
const SUNLIT: Color = hex(0x8f9a4e);
/// The most that a clump leans, in radians.
const SWAY: f32 = 0.014;

pub(super) fn draw(canvas: &mut Canvas, plan: &Plan, time: f32) {
    let (scale, right) = (plan.scale, plan.size.x);
    let clumps = if plan.wide {
        [
            (34.0 * scale, 1.05),
            (plan.board.0 - 6.0 * scale, 0.78),
            (plan.board.1 + 8.0 * scale, 0.92),
            (right - 20.0 * scale, 1.0),
        ]
    } else {
        [
            (6.0 * scale, 0.95),
            (plan.sunset - 90.0 * scale, 0.8),
            (plan.sunset + 60.0 * scale, 0.6),
            (right - 30.0 * scale, 1.05),
        ]
    };
    for (seed, (x, size)) in (0..).zip(clumps) {
        let lean = SWAY * (time * 0.8 + seed as f32 * 1.9).sin();
        let root = vec2(x, (plan.rail + 115.0 * scale).min(plan.floor + 8.0 * scale));
        Clump { seed }.swing(canvas, root, size * scale, lean, WHITE);
    }
}

/// Its origin is at its roots.
#[derive(Hash)]
struct Clump {
    seed: i32,
}

impl Subject for Clump {
    fn frame(&self) -> Rect {
        Rect::new(-105.0, -300.0, 210.0, 304.0)
    }

    fn paint(&self, brush: &mut Brush) {
        let mut scatter = Scatter::new(40 + self.seed);
        leaves(brush, &mut scatter, 13, 0.0);
        for stalk in 0..5 {
            let across = (stalk as f32 - 2.0) / 2.0 + scatter.between(-0.15, 0.15);
            let height = [222.0, 268.0, 240.0, 288.0, 208.0][(stalk + self.seed as usize) % 5];
            let root = vec2(across * 20.0, 0.0);
            cattail(
                brush,
                [root, root + vec2(across * 6.0, -height * 0.55), vec2(across * 52.0, -height)],
            );
        }
        leaves(brush, &mut scatter, 9, 1.0);
    }
}

/// Sword-shaped leaves; those in `front` catch more of the lamp.
fn leaves(brush: &mut Brush, scatter: &mut Scatter, count: usize, front: f32) {
    for leaf in 0..count {
        let across = lerp(-1.0, 1.0, leaf as f32 / (count - 1) as f32) + scatter.between(-0.1, 0.1);
        let height = scatter.between(150.0, 255.0 - 50.0 * front) * (1.0 - 0.2 * across.abs());
        let root = vec2(across * 30.0, 0.0);
        let tip = vec2(across * scatter.between(45.0, 92.0), -height);
        let spine = [root, vec2(root.x * 1.15, -height * scatter.between(0.6, 0.95)), tip];
        let light = scatter.between(0.0, 0.4) + 0.5 * front;
        brush.fill_with(&blade(spine, 8.0), |point| {
            let up = span(-20.0, -height, point.y);
            SHADED.mix(REED, (up + 0.1) * (0.4 + light)).mix(SUNLIT, up * up * light * 0.7)
        });
    }
}

fn cattail(brush: &mut Brush, stalk: [Vec2; 3]) {
    brush.stroke(&Shape::through(curve(stalk).take(10)), 2.2, REED.mix(SHADED, 0.4));
    brush.stroke(&Shape::through([along(stalk, 0.88), stalk[2]]), 1.1, hex(0x6b5638));
    let (foot, top) = (along(stalk, 0.77), along(stalk, 0.915));
    for (aside, width, colour) in
        [(0.0, 10.0, 0x351c1c), (1.1, 6.6, 0x63341f), (2.9, 1.9, 0xc27c3e)]
    {
        let offset = vec2(aside, -0.3 * aside);
        brush.stroke(&Shape::through([foot + offset, top + offset]), width, hex(colour));
    }
}
