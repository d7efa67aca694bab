//! The oak shelf that Undo, Hint and Menu lie on.

use super::{Size, cast_shadow};
use crate::{
    art::{
        brush::{
            Brush, Subject, TO_LAMP, coverage,
            pigment::{Pigment, hex},
            shape::depth_in,
        },
        ease::smooth,
        oak::Oak,
    },
    ui::geometry::{Carve, Rect, vec2},
};

const RADIUS: f32 = 9.0;
const HEIGHT: f32 = 6.0;
/// Layout units to one of the oak's.
const GRAIN: f32 = 330.0;

#[derive(Hash)]
pub(super) struct Ledge(pub(super) Size);

impl Subject for Ledge {
    fn frame(&self) -> Rect {
        self.0.rect().inset(-2.0 * HEIGHT)
    }

    fn paint(&self, brush: &mut Brush) {
        let (rect, pixel) = (self.0.rect(), brush.pixel());
        brush.wash(self.frame(), |point| {
            let (depth, outwards) = depth_in(rect, RADIUS, point);
            let light = smooth(3.5, 0.5, depth) * outwards.dot(TO_LAMP);
            let wood = Oak::FUMED.plank(vec2(point.y + 120.0, point.x) / GRAIN, &[], pixel / GRAIN);
            let wood = wood.times(1.0 + 0.45 * light).mix(hex(0xffd9a0), 0.3 * light.max(0.0));
            wood.over(cast_shadow(rect, RADIUS, HEIGHT, point), coverage(depth, pixel))
        });
    }
}
