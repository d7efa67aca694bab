//! Where the squares lie on the oak board.

use super::geometry::{Carve, Rect};
use crate::rules::{Move, Square};

/// The frame's share of the board's width.
const FRAME: f32 = 0.03;
/// The share of each groove of the big grid.
const GROOVE: f32 = 0.018;

/// A board of either game, frame included, placed in a square `rect`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) rect: Rect,
}

impl Grid {
    /// The playing surface inside the frame.
    pub(crate) fn field(self) -> Rect {
        self.rect.inset(self.rect.w * FRAME)
    }

    /// One of the nine large places: a small board in ultimate, a square in classic.
    pub(crate) fn place(self, place: Square) -> Rect {
        ninth(self.field(), place, self.rect.w * GROOVE)
    }

    pub(crate) fn square(self, at: Move) -> Rect {
        match at.board() {
            Some(board) => ninth(self.place(board), at.square(), 0.0),
            None => self.place(at.square()),
        }
    }
}

fn ninth(whole: Rect, which: Square, gap: f32) -> Rect {
    let step = (whole.w + gap) / 3.0;
    let (x, y) = (which.column() as f32 * step, which.row() as f32 * step);
    Rect::new(whole.x + x, whole.y + y, step - gap, step - gap)
}
