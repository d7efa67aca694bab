//! The eight ways to turn or mirror the board.

use crate::rules::{Move, Position, Square};

/// One bit each: mirror the columns, mirror the rows, swap rows with columns.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    /// The one that moves nothing comes first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Those that leave an ultimate position as it is.
    pub(super) fn all_of(position: Position) -> impl Iterator<Item = Self> {
        Self::all().filter(move |symmetry| {
            Square::ALL.into_iter().all(|board| {
                let playable = position.playable();
                let mut places =
                    Square::ALL.into_iter().map(|square| Move::ultimate(board, square));
                playable.contains(board) == playable.contains(symmetry.square(board))
                    && position.owner(board) == position.owner(symmetry.square(board))
                    && places.all(|at| position.mark(at) == position.mark(symmetry.image(at)))
            })
        })
    }

    /// Where it takes a move.
    pub(super) fn image(self, of: Move) -> Move {
        match of.board() {
            Some(board) => Move::ultimate(self.square(board), self.square(of.square())),
            None => Move::classic(self.square(of.square())),
        }
    }

    fn square(self, square: Square) -> Square {
        let mirrored = |bit: u8, at: usize| if self.0 & bit == 0 { at } else { 2 - at };
        let (row, column) = (mirrored(2, square.index() / 3), mirrored(1, square.index() % 3));
        Square::from_index(if self.0 & 4 == 0 { 3 * row + column } else { 3 * column + row })
    }
}
