//! The app's icon: Percival against the dusk, beside a game.

use tiny_skia::Pixmap;

use super::{
    brush::{self, Brush, Subject, pigment::ramp, shape::Shape},
    percival::head::{Expression, Head, Neck},
    scenery::sky::DUSK,
};
use crate::ui::geometry::{Rect, Vec2, vec2};

/// The icon, `size` pixels square.
pub(crate) fn paint(size: u32) -> Pixmap {
    brush::painted(Icon, size, size)
}

#[derive(Hash)]
struct Icon;

impl Subject for Icon {
    fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, 100.0, 100.0)
    }

    fn paint(&self, brush: &mut Brush) {
        brush.wash(self.frame(), |point| ramp(&DUSK, 1.0 - point.y / 100.0));
        brush.at(vec2(30.0, 30.0), Vec2::splat(0.8), |brush| {
            let neck =
                Neck([vec2(0.0, 110.0), vec2(15.0, 70.0), vec2(-15.0, 50.0), vec2(-5.0, 5.0)]);
            for (spine, colour) in neck.strands() {
                brush.fill(&Shape::ribbon(&spine), colour);
            }
            Head(Expression::Dry).paint(brush);
        });
    }
}
