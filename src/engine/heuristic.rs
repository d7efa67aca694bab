//! A hand-written evaluation. It values what a person would, boards and lines of boards, so it is
//! what Steady plays by; it also labels the games that the first net learns from.

use super::lines::open_lines;
use super::node::Node;
use super::score::{LOGIT, Score};
use super::search::{Evaluate, LONGEST_LINE};
use crate::rules::{Position, Rules, Side, Square, Squares};

/// A chance of one.
const CERTAIN: i32 = 128;
const LINE_OF_BOARDS: Score = 2 * LOGIT;
const COUNTED_BOARD: Score = LOGIT / 3;
const FREE_MOVE: Score = LOGIT / 3;
const BOARD_FOR_THE_TAKING: Score = LOGIT / 4;

/// By board, then by side: a rough chance of winning that board.
type Chances = [[i32; 2]; 9];

#[derive(Default)]
pub(super) struct Heuristic {
    by_ply: Vec<Chances>,
}

impl Evaluate for Heuristic {
    fn set_root(&mut self, root: &Node) {
        self.by_ply.resize(LONGEST_LINE + 1, Chances::default());
        self.by_ply[0] = Square::ALL.map(|board| chances(&root.position, board));
    }

    fn descend(&mut self, ply: usize, _parent: &Node, child: &Node, board: Square) {
        self.by_ply[ply + 1] = self.by_ply[ply];
        self.by_ply[ply + 1][board.index()] = chances(&child.position, board);
    }

    fn evaluate(&mut self, ply: usize, parent: &Node, child: &Node, board: Square) -> Score {
        self.descend(ply, parent, child, board);
        weigh(child, &self.by_ply[ply + 1])
    }
}

/// The value of a position on its own, outside any search.
pub(super) fn estimate(node: &Node) -> Score {
    weigh(node, &Square::ALL.map(|board| chances(&node.position, board)))
}

fn chances(position: &Position, board: Square) -> [i32; 2] {
    if position.is_closed(board) {
        return [Side::X, Side::O]
            .map(|side| CERTAIN * i32::from(position.owner(board) == Some(side)));
    }
    let (x, o) = (position.marks_in(Side::X, board), position.marks_in(Side::O, board));
    let promise = |marks, rivals| open_lines(marks, rivals).map(|held| [2, 3, 8][held]).sum();
    let promises: [i32; 2] = [promise(x, o), promise(o, x)];
    promises.map(|own| match own {
        0 if position.rules() != Rules::LastMark => 0,
        _ => CERTAIN * (own + 8) / (promises[0] + promises[1] + 40),
    })
}

fn weigh(node: &Node, chances: &Chances) -> Score {
    let position = &node.position;
    let prospects = |side: Side| {
        let [a, b, c, d, e, f, g, h, i] = chances.map(|board| board[side.index()]);
        let rows = a * b * c + d * e * f + g * h * i;
        let columns = a * d * g + b * e * h + c * f * i;
        let lines = (rows + columns + e * (a * i + c * g)) / CERTAIN;
        let boards = match position.rules() {
            Rules::MostBoards => a + b + c + d + e + f + g + h + i,
            _ => 0,
        };
        (lines * LINE_OF_BOARDS / CERTAIN + boards * COUNTED_BOARD) / CERTAIN
    };
    let side = position.turn();
    let can_take =
        position.playable().iter().any(|board| node.taking(side, board) != Squares::NONE);
    prospects(side) - prospects(side.other())
        + FREE_MOVE * i32::from(node.sent_to().is_none())
        + BOARD_FOR_THE_TAKING * i32::from(can_take)
}
