//! The rules again, on plain arrays.

use crate::rules::{Move, Record, Rules};

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub const EMPTY: u8 = 0;
pub const TIED: u8 = 3;

/// Board and square, from 0. Classic is played in board 0.
pub type Spot = (usize, usize);

pub fn spot(at: Move) -> Spot {
    (at.board().map_or(0, |board| board.index()), at.square().index())
}

pub fn has_line(cells: &[u8; 9], player: u8) -> bool {
    LINES.iter().any(|&[a, b, c]| cells[a] == player && cells[b] == player && cells[c] == player)
}

/// Whether `player` would have a line by taking the empty place `at`.
pub fn completes(cells: &[u8; 9], at: usize, player: u8) -> bool {
    let mut taken = *cells;
    taken[at] = player;
    cells[at] == EMPTY && has_line(&taken, player)
}

/// The players are 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plain {
    pub rules: Rules,
    pub cells: [[u8; 9]; 9],
    pub boards: [u8; 9],
    pub sent_to: Option<usize>,
    pub mover: u8,
    /// The winner, `TIED`, or `EMPTY` while the game goes on.
    pub result: u8,
}

impl Plain {
    pub fn of(game: &Record) -> Self {
        let rules = game.rules();
        let sent_to = match rules {
            Rules::Classic => Some(0),
            Rules::LastMark => Some(4),
            _ => None,
        };
        let (cells, boards) = ([[EMPTY; 9]; 9], [EMPTY; 9]);
        let start = Self { rules, cells, boards, sent_to, mover: 1, result: EMPTY };
        game.moves().iter().fold(start, |plain, &played| plain.after(spot(played)))
    }

    pub fn waiter(&self) -> u8 {
        3 - self.mover
    }

    pub fn open_boards(&self) -> Vec<usize> {
        let allowed = |&board: &usize| self.sent_to.is_none_or(|only| only == board);
        let open = |&board: &usize| self.result == EMPTY && self.boards[board] == EMPTY;
        (0..9).filter(allowed).filter(open).collect()
    }

    pub fn moves(&self) -> Vec<Spot> {
        let spots = self.open_boards().into_iter().flat_map(|b| (0..9).map(move |s| (b, s)));
        spots.filter(|&(board, square)| self.cells[board][square] == EMPTY).collect()
    }

    pub fn after(&self, (board, square): Spot) -> Self {
        let (mut next, player) = (*self, self.mover);
        next.mover = self.waiter();
        next.cells[board][square] = player;
        if has_line(&next.cells[board], player) {
            next.boards[board] = player;
        } else if !next.cells[board].contains(&EMPTY) {
            next.boards[board] = if self.rules == Rules::LastMark { player } else { TIED };
        }
        if self.rules == Rules::Classic {
            next.result = next.boards[0];
            return next;
        }
        next.sent_to = (next.boards[square] == EMPTY).then_some(square);
        if has_line(&next.boards, player) {
            next.result = player;
        } else if !next.boards.contains(&EMPTY) {
            let count = |player| next.boards.iter().filter(|&&owner| owner == player).count();
            next.result = match self.rules {
                Rules::MostBoards if count(1) > count(2) => 1,
                Rules::MostBoards if count(1) < count(2) => 2,
                _ => TIED,
            };
        }
        next
    }

    /// The moves that win a small board.
    pub fn takings(&self) -> Vec<Spot> {
        self.moves().into_iter().filter(|&at| self.after(at).boards[at.0] == self.mover).collect()
    }

    pub fn can_win_now(&self) -> bool {
        self.moves().into_iter().any(|at| self.after(at).result == self.mover)
    }

    /// The empty squares of `board` on which `player` would complete a line.
    pub fn threats(&self, board: usize, player: u8) -> Vec<Spot> {
        let squares = (0..9).filter(|&square| completes(&self.cells[board], square, player));
        squares.map(|square| (board, square)).collect()
    }
}
