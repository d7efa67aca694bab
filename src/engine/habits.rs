//! The lowest rungs of ultimate. He plays each small board as a game of its own: he wins it, blocks it or
//! builds on it, sometimes overlooks a line, and never thinks about where his move sends you.

use fastrand::Rng;

use super::node::{Cell, Node};
use super::{Report, heuristic, lines, score};
use crate::rules::{Move, Outcome, Position, Squares};

/// How often in a hundred moves he notices each kind of chance on a small board.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    pub(super) wins: u32,
    pub(super) blocks: u32,
    pub(super) pairs: u32,
    /// Otherwise he starts from the middle of a side, which lies on the fewest lines.
    pub(super) likes_sides: bool,
}

impl Habits {
    pub(super) fn choose(self, position: &Position, seed: u64) -> Option<Report> {
        let mut rng = Rng::with_seed(seed);
        let (node, side) = (Node::new(*position), position.turn());
        let [sees_wins, sees_blocks, sees_pairs] =
            [self.wins, self.blocks, self.pairs].map(|percent| rng.u32(..100) < percent);

        let wins_game = |legal: Move| position.after(legal).outcome() == Some(Outcome::Won(side));
        let appeal = |cell: Cell| {
            let (board, square) = (cell.board(), cell.square());
            let marks = position.marks_in(side, board).with(square);
            let pairs =
                lines::completing(marks) & position.empty_in(board) & !Squares::only(square);
            (
                wins_game(cell.into()),
                sees_wins && node.taking(side, board).contains(square),
                sees_blocks && node.taking(side.other(), board).contains(square),
                sees_pairs && pairs != Squares::NONE,
                self.likes_sides && square.index() % 2 == 1,
            )
        };

        let cells = position
            .legal_moves()
            .filter_map(|legal| Some(Cell::new(legal.board()?, legal.square())));
        let best = cells.max_by_key(|&cell| (appeal(cell), rng.u32(..)))?.into();
        let score = if wins_game(best) { score::win_at(1) } else { heuristic::estimate(&node) };
        Report::new(vec![best], score, false, position.perft(1))
    }
}
