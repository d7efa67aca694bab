//! What is pointed out on the board. Each sign has a shape of its own, so none relies on colour.

use std::f32::consts::TAU;

use super::corner;
use crate::{
    art::{
        brush::{
            Brush, Subject,
            pigment::{GLEAM, Pigment, WHITE, hex},
            shape::Shape,
        },
        furniture,
    },
    rules::{Move, Squares},
    ui::{
        canvas::Canvas,
        geometry::{Carve, Rect, Vec2, vec2},
        grid::Grid,
        text::Font,
        theme::{Color, INK, LAMP, NIGHT, Surface},
    },
};

const FREE_MOVE: &str = "Free move";
const TAG_FONT: Font = Font::bold(14.0);

/// A sign for a square 100 across.
#[derive(Clone, Copy, Hash)]
pub(super) enum Sign {
    /// A pale tile under the mark.
    LastMove,
    /// Four corners.
    Focus,
    /// A firefly's spark in a drop of night.
    Hint,
    /// A ring of dots.
    NotedSquare,
    /// A border of dots.
    NotedBoard,
    /// A dashed border.
    Destination,
    /// Cross-hatching, on a board that nobody won.
    Spent,
}

impl Sign {
    pub(super) fn draw(self, canvas: &mut Canvas, square: Rect, opacity: f32) {
        self.place(canvas, square.point(), square.w / 100.0, WHITE.thinned(opacity));
    }
}

impl Subject for Sign {
    fn frame(&self) -> Rect {
        Rect::new(-6.0, -6.0, 112.0, 112.0)
    }

    fn paint(&self, brush: &mut Brush) {
        let middle = Vec2::splat(50.0);
        match self {
            Self::LastMove => {
                let tile = Shape::drawn(
                    "M17 6 L83 6 Q94 6 94 17 L94 83 Q94 94 83 94 L17 94 Q6 94 6 83 L6 17 Q6 6 17 6 Z",
                );
                brush
                    .fill_with(&tile, |point| GLEAM.thinned(0.85 - point.distance(middle) / 220.0));
            }
            Self::Focus => {
                let corners = "M5 29 L5 12 Q5 5 12 5 L29 5 M71 5 L88 5 Q95 5 95 12 L95 29 \
                               M95 71 L95 88 Q95 95 88 95 L71 95 M29 95 L12 95 Q5 95 5 88 L5 71";
                let width = (2.4 * brush.pixel()).clamp(5.5, 9.0);
                cased(brush, &Shape::drawn(corners), width, NIGHT, WHITE);
            }
            Self::Hint => {
                brush.haze(middle, Vec2::splat(56.0), GLEAM.thinned(3.0));
                brush.dot(middle, 35.0, LAMP);
                brush.dot(middle, 32.0, NIGHT);
                brush.haze(middle, Vec2::splat(32.0), hex(0xffb347));
                let spark = "M50 23 Q53 47 75 50 Q53 53 50 77 Q47 53 25 50 Q47 47 50 23 Z";
                brush.fill(&Shape::drawn(spark), GLEAM);
            }
            Self::NotedSquare => {
                let ring =
                    (0..12).map(|dot| middle + Vec2::from_angle(TAU * dot as f32 / 12.0) * 43.0);
                beads(brush, ring, 4.4);
            }
            Self::NotedBoard => beads(brush, round_the_border(11).map(|(point, _)| point), 1.8),
            Self::Destination => {
                for (point, heading) in round_the_border(6) {
                    let (from, to) = (point + heading * 4.4, point + heading * 11.4);
                    cased(brush, &Shape::through([from, to]), 2.6, GLEAM, INK);
                }
            }
            Self::Spent => {
                for line in 1..14 {
                    let reach = line as f32 * 13.0;
                    let (near, far) = (4.0 + (reach - 92.0).max(0.0), 4.0 + reach.min(92.0));
                    brush.stroke(
                        &Shape::through([vec2(near, far), vec2(far, near)]),
                        1.2,
                        INK.thinned(0.3),
                    );
                }
            }
        }
    }
}

/// A line with an edging, so that it shows on anything.
fn cased(brush: &mut Brush, line: &Shape, width: f32, colour: Color, casing: Color) {
    brush.stroke(line, width * 1.75, casing);
    brush.stroke(line, width, colour);
}

fn beads(brush: &mut Brush, centres: impl Iterator<Item = Vec2>, radius: f32) {
    for centre in centres {
        brush.dot(centre, radius * 1.5, WHITE);
        brush.dot(centre, radius, NIGHT);
    }
}

/// Evenly spaced points just inside the edge, each with the way on to the next.
fn round_the_border(each_side: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    const REACH: f32 = 47.5;
    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().flat_map(move |heading| {
        let start = 50.0 - (heading + heading.perp()) * REACH;
        let stride = heading * 2.0 * REACH / each_side as f32;
        (0..each_side).map(move |step| (start + stride * step as f32, heading))
    })
}

/// Shows the `boards` that a move would open to the reply, and says so if that is a free move.
pub(super) fn destination(canvas: &mut Canvas, grid: Grid, chosen: Move, boards: Squares) {
    for board in boards.iter() {
        Sign::Destination.draw(canvas, grid.place(board).inset(corner(grid) * 0.2), 1.0);
    }
    let closed = grid.place(chosen.square());
    let size = vec2(TAG_FONT.width(FREE_MOVE) + 14.0, TAG_FONT.line_height() + 6.0);
    if boards == Squares::NONE || boards.contains(chosen.square()) || size.x > closed.w {
        return;
    }
    let mut tag = closed.centred(size);
    if tag.overlaps(&grid.square(chosen)) {
        tag.y = closed.y + 4.0;
    }
    furniture::surface(canvas, tag, Surface::Slip);
    canvas.text(FREE_MOVE, TAG_FONT, vec2(tag.x + 7.0, tag.center().y), INK);
}
