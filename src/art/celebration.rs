//! A new high score: fireflies and brass stars fly up round it.

use std::f32::consts::TAU;

use super::{
    brush::{
        Subject,
        noise::Scatter,
        pigment::{GLEAM, Pigment, hex},
    },
    ease::{out, smooth},
};
use crate::ui::{
    canvas::Canvas,
    geometry::{Rect, Vec2, vec2},
    theme::{Color, Icon, LAMP},
};

const SPARKS: usize = 42;
/// Seconds from the burst until the last spark is out.
const LASTS: f32 = 2.0;
const STAR_COLOURS: [Color; 3] = [hex(0xffc94a), hex(0xf08a3c), GLEAM];

pub(crate) fn draw(canvas: &mut Canvas, rect: Rect, age: f32, reduced_motion: bool) {
    if age >= LASTS {
        return;
    }
    let mut scatter = Scatter::new(11);
    let reach = rect.size().max(Vec2::splat(160.0)) * 0.58;
    for index in 0..SPARKS {
        let way = Vec2::from_angle(TAU * index as f32 / SPARKS as f32) * scatter.between(0.4, 1.0);
        let (start, end) = (scatter.between(0.0, 0.3), scatter.between(1.3, LASTS));
        let (size, spin) = (scatter.between(0.6, 1.3), scatter.between(-3.0, 3.0));
        let moment = if reduced_motion { 1.0 } else { age };
        let fall = vec2(0.0, 16.0 * moment * moment);
        let centre = rect.center() + way * reach * out(start, start + 1.0, moment) + fall;
        let light = smooth(start, start + 0.2, age) * smooth(end, end - 0.5, age);
        canvas.glow(centre, 24.0 * size, LAMP.thinned(0.6 * light));
        if index % 2 == 0 {
            canvas.circle(centre, 2.4 * size, GLEAM.thinned(light));
            continue;
        }
        let turn = spin * moment;
        for (scale, colour) in [(1.25, hex(0x6b3d14)), (1.0, STAR_COLOURS[index % 3])] {
            let side = 22.0 * scale;
            let star = Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side);
            Icon::Star.show_turned(canvas, star, turn, colour.thinned(light));
        }
    }
}
