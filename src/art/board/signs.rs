//! What is pointed out on the board. Each sign has a shape of its own, so none relies on colour.

use std::f32::consts::TAU;

use crate::{
    art::{
        brush::{
            Brush, Subject,
            pigment::{GLEAM, Pigment, WHITE, hex},
            shape::{Shape, curve},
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

const SQUARE: Rect = Rect { x: 0.0, y: 0.0, w: 100.0, h: 100.0 };
const TILE: &str =
    "M17 6 L83 6 Q94 6 94 17 L94 83 Q94 94 83 94 L17 94 Q6 94 6 83 L6 17 Q6 6 17 6 Z";
const FREE_MOVE: &str = "Free move";
const TAG_FONT: Font = Font::bold(14.0);

/// A sign for a square 100 across.
#[derive(Clone, Copy, Hash)]
pub(super) enum Sign {
    /// A pale tile under the mark.
    LastMove,
    /// The tile's edge, to show over a large mark.
    LastMoveRim,
    /// Four corners.
    Focus,
    /// A firefly's spark in a drop of night.
    Hint,
    /// A ring of dots.
    NotedSquare,
    /// Four corner mounts, as in an album.
    NotedBoard,

    /// A cobweb, on a board that nobody won.
    Spent,
}

impl Sign {
    pub(super) fn draw(self, canvas: &mut Canvas, grid: Grid, square: Rect, opacity: f32) {
        let sign = Drawn { sign: self, large: square.w > grid.rect.w / 5.0 };
        sign.place(canvas, square.point(), square.w / 100.0, WHITE.thinned(opacity));
    }
}

#[derive(Hash)]
struct Drawn {
    sign: Sign,
    /// Whether it covers a ninth of the board, and so wants a finer line for its size.
    large: bool,
}

impl Subject for Drawn {
    fn frame(&self) -> Rect {
        SQUARE.inset(-6.0)
    }

    fn paint(&self, brush: &mut Brush) {
        let middle = Vec2::splat(50.0);
        let line = if self.large { 2.6_f32 } else { 6.5 }.max(1.3 * brush.pixel());
        match self.sign {
            Sign::LastMove => {
                let strength = if self.large { 0.5 } else { 0.8 };
                brush.fill(&Shape::drawn(TILE), GLEAM.thinned(strength));
                brush.stroke(&Shape::drawn(TILE), line * 0.45, GLEAM);
            }
            Sign::LastMoveRim => brush.stroke(&Shape::drawn(TILE), line * 0.7, GLEAM),
            Sign::Focus => {
                let corners = "M5 29 L5 12 Q5 5 12 5 L29 5 M71 5 L88 5 Q95 5 95 12 L95 29 \
                               M95 71 L95 88 Q95 95 88 95 L71 95 M29 95 L12 95 Q5 95 5 88 L5 71";
                cased(brush, &Shape::drawn(corners), line * 1.2, NIGHT, WHITE);
            }
            Sign::Hint => brush.at(middle, Vec2::splat(if self.large { 0.72 } else { 1.0 }), spark),
            Sign::NotedSquare => {
                let dots = if self.large { 24 } else { 12 };
                let way = |dot: i32| Vec2::from_angle(TAU * dot as f32 / dots as f32);
                for centre in (0..dots).map(|dot| middle + way(dot) * 44.0) {
                    brush.dot(centre, line * 1.25, GLEAM);
                    brush.dot(centre, line * 0.85, NIGHT);
                }
            }
            Sign::NotedBoard => {
                let mount = Shape::drawn("M51 51 L30 51 Q36 48 38 43 Q42 42 43 38 Q48 36 51 30 Z");
                for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
                    brush.at(middle, corner, |brush| {
                        brush.stroke(&mount, line, LAMP);
                        brush.fill(&mount, NIGHT);
                        brush.dot(Vec2::splat(45.8), 1.7, GLEAM);
                    });
                }
            }
            Sign::Spent => cobweb(brush),
        }
    }
}

/// It is spun from the top left corner.
fn cobweb(brush: &mut Brush) {
    let hub = Vec2::splat(2.0);
    let spokes = [(0.0, 84.0), (0.3, 92.0), (0.62, 88.0), (0.95, 90.0), (1.27, 92.0), (1.57, 82.0)]
        .map(|(angle, length)| Vec2::from_angle(angle) * length);
    let (width, silk) = (brush.pixel().max(0.8), GLEAM.thinned(0.75));
    for spoke in spokes {
        brush.stroke(&Shape::through([hub, hub + spoke]), width, silk);
    }
    for out in [0.2, 0.39, 0.6, 0.83] {
        let threads = spokes.windows(2).flat_map(|pair| {
            curve([pair[0], pair[0].midpoint(pair[1]) * 0.86, pair[1]].map(|to| hub + to * out))
        });
        brush.stroke(&Shape::through(threads), width, silk);
    }
}

fn spark(brush: &mut Brush) {
    brush.haze(Vec2::ZERO, Vec2::splat(56.0), GLEAM.thinned(3.0));
    brush.dot(Vec2::ZERO, 37.0, LAMP);
    brush.dot(Vec2::ZERO, 34.0, NIGHT);
    brush.haze(Vec2::ZERO, Vec2::splat(34.0), hex(0xffb347));
    let star = "M0 -28 Q3 -3 26 0 Q3 3 0 28 Q-3 3 -26 0 Q-3 -3 0 -28 Z O16 -16 2 O-15 16 1.5";
    brush.fill(&Shape::drawn(star), GLEAM);
}

/// A line with an edging, so that it shows on anything.
fn cased(brush: &mut Brush, line: &Shape, width: f32, colour: Color, casing: Color) {
    brush.stroke(line, width * 1.75, casing);
    brush.stroke(line, width, colour);
}

/// Evenly spaced points round a square, each with the step to the next.
fn round_the_border(square: Rect, each_side: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().flat_map(move |heading| {
        let start = square.center() - (heading + heading.perp()) * square.w / 2.0;
        let stride = heading * square.w / each_side as f32;
        (0..each_side).map(move |step| (start + stride * step as f32, stride))
    })
}

/// Stitches a border round the board that a move would send the reply to. A free move gets one
/// round the whole field, and a tag that says so.
pub(super) fn destination(canvas: &mut Canvas, grid: Grid, chosen: Move, boards: Squares) {
    if boards == Squares::NONE {
        return;
    }
    let is_free = !boards.contains(chosen.square());
    let (border, stitches) =
        if is_free { (grid.field(), 19) } else { (grid.place(chosen.square()), 6) };
    let thread = (grid.rect.w * 0.008).max(1.4);
    for (width, colour) in [(thread * 1.75, INK), (thread, GLEAM)] {
        for (point, stride) in round_the_border(border, stitches) {
            let size = stride.abs() * 0.48 + width;
            let stitch = Rect::new(point.x, point.y, stride.x, stride.y).centred(size);
            canvas.rounded(stitch, width / 2.0, colour);
        }
    }
    let closed = grid.place(chosen.square());
    let size = vec2(TAG_FONT.width(FREE_MOVE) + 14.0, TAG_FONT.line_height() + 6.0);
    if !is_free || size.x > closed.w {
        return;
    }
    let mut tag = Rect { y: closed.bottom() - size.y - 6.0, ..closed.centred(size) };
    if tag.overlaps(&grid.square(chosen)) {
        tag.y = closed.y + 6.0;
    }
    furniture::surface(canvas, tag, Surface::Slip);
    canvas.text(FREE_MOVE, TAG_FONT, vec2(tag.x + 7.0, tag.center().y), INK);
}
