//! Classic, solved from the last move back to the first, and the styles of play on top of that.

use fastrand::Rng;

use super::Report;
use super::lines::completing;
use super::node::{self, DIGITS, Pattern};
use super::score::{self, Score};
use crate::rules::{Move, Position, Side, Square, Squares};

const BOARDS: usize = 3_usize.pow(9);
const BOARDS_A_STEP: usize = 256;

const STEADY_TAKES_THE_CENTRE: u32 = 70;
/// Sharp picks at random among the moves whose promise is this near to the best.
const NEARLY_AS_TRICKY: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// How often in a hundred moves he notices that he can win, must block, and can build.
    Casual {
        wins: u32,
        blocks: u32,
        builds: u32,
    },
    /// Always wins or blocks, but can be forked.
    Careful,
    Perfect,
}

/// The marks of the side to move, and of its rival.
#[derive(Clone, Copy)]
struct Board {
    own: Squares,
    rival: Squares,
}

impl Board {
    fn of(position: &Position) -> Self {
        let side = position.turn();
        Self { own: position.claimed(side), rival: position.claimed(side.other()) }
    }

    /// The board with that index, unless one side has had too many turns.
    fn from_index(index: usize) -> Option<Self> {
        let [x, o] = [Side::X, Side::O].map(|side| node::marks(index as Pattern, side));
        match x.len().checked_sub(o.len())? {
            0 => Some(Self { own: x, rival: o }),
            1 => Some(Self { own: o, rival: x }),
            _ => None,
        }
    }

    /// One base-three digit a square, so that every move leads to a higher index.
    fn index(self) -> usize {
        let digits =
            |marks: Squares| marks.iter().map(|square| DIGITS[square.index()]).sum::<u16>();
        let x_to_move = self.own.len() == self.rival.len();
        let (x, o) = if x_to_move { (self.own, self.rival) } else { (self.rival, self.own) };
        usize::from(digits(x) + 2 * digits(o))
    }

    fn empty(self) -> Squares {
        !(self.own | self.rival)
    }

    fn is_over(self) -> bool {
        self.rival.has_line() || self.empty() == Squares::NONE
    }

    fn after(self, square: Square) -> Self {
        Self { own: self.rival, rival: self.own.with(square) }
    }

    fn wins(self) -> Squares {
        completing(self.own) & self.empty()
    }

    fn blocks(self) -> Squares {
        completing(self.rival) & self.empty()
    }

    /// The moves that threaten to win next turn.
    fn builds(self) -> Squares {
        select(self.empty(), |square| self.after(square).blocks() != Squares::NONE)
    }

    /// What a careful beginner chooses from.
    fn obvious_moves(self) -> Squares {
        first_choice([self.wins(), self.blocks(), self.empty()])
    }
}

fn select(squares: Squares, keep: impl Fn(Square) -> bool) -> Squares {
    squares.iter().filter(|&square| keep(square)).fold(Squares::NONE, Squares::with)
}

fn first_choice<const N: usize>(choices: [Squares; N]) -> Squares {
    choices.into_iter().find(|&choice| choice != Squares::NONE).unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Solution {
    /// With best play by both sides.
    score: Score,
    /// What Sharp expects to score against a careful beginner, when it is his turn here.
    promise: f32,
    /// The same, when it is the beginner's turn.
    promise_waiting: f32,
}

#[derive(Default)]
pub(super) struct Solver {
    /// By index, highest first.
    solutions: Vec<Solution>,
    seed: u64,
}

impl Solver {
    pub(super) fn seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Solves a few more boards, and says whether all are solved.
    pub(super) fn step(&mut self) -> bool {
        let unsolved = BOARDS - self.solutions.len();
        self.solutions.reserve_exact(unsolved);
        for index in (0..unsolved).rev().take(BOARDS_A_STEP) {
            self.solutions.push(match Board::from_index(index) {
                Some(board) if board.rival.has_line() => {
                    Solution { score: score::loss_at(0), promise: 0.0, promise_waiting: 1.0 }
                }
                Some(board) if !board.is_over() => self.solve(board),
                _ => Solution { score: score::DRAW, promise: 0.5, promise_waiting: 0.5 },
            });
        }
        self.solutions.len() == BOARDS
    }

    fn solve(&self, board: Board) -> Solution {
        let replies = board.obvious_moves();
        let promises = replies.iter().map(|reply| self.solution(board.after(reply)).promise);
        Solution {
            score: self.best_score(board),
            promise: self.best_promise(board, self.perfect_moves(board)),
            promise_waiting: promises.sum::<f32>() / replies.len() as f32,
        }
    }

    fn solution(&self, board: Board) -> Solution {
        self.solutions[BOARDS - 1 - board.index()]
    }

    fn score(&self, board: Board, square: Square) -> Score {
        score::delayed(-self.solution(board.after(square)).score, 1)
    }

    fn promise(&self, board: Board, square: Square) -> f32 {
        self.solution(board.after(square)).promise_waiting
    }

    fn best_score(&self, board: Board) -> Score {
        board
            .empty()
            .iter()
            .map(|square| self.score(board, square))
            .fold(-score::INFINITY, Score::max)
    }

    fn best_promise(&self, board: Board, moves: Squares) -> f32 {
        moves.iter().map(|square| self.promise(board, square)).fold(0.0, f32::max)
    }

    fn perfect_moves(&self, board: Board) -> Squares {
        let best = self.best_score(board);
        select(board.empty(), |square| self.score(board, square) == best)
    }

    /// The perfect moves that leave a beginner the most ways to go wrong.
    fn trickiest_moves(&self, board: Board) -> Squares {
        let perfect = self.perfect_moves(board);
        let good_enough = self.best_promise(board, perfect) - NEARLY_AS_TRICKY;
        select(perfect, |square| self.promise(board, square) >= good_enough)
    }

    fn choices(&self, board: Board, style: Style, rng: &mut Rng) -> Squares {
        let mut notice =
            |percent, squares| if rng.u32(..100) < percent { squares } else { Squares::NONE };
        match style {
            Style::Casual { wins, blocks, builds } => first_choice([
                // No draw where he never misses, so that a seed gives Gentle the same game as ever.
                if wins == 100 { board.wins() } else { notice(wins, board.wins()) },
                notice(blocks, board.blocks()),
                notice(builds, board.builds()),
                board.empty(),
            ]),
            Style::Careful => {
                let centre =
                    notice(STEADY_TAKES_THE_CENTRE, board.empty() & Squares::only(Square::CENTRE));
                let corners = board.empty() & Squares(0b101_000_101);
                first_choice([
                    board.wins(),
                    board.blocks(),
                    centre,
                    board.builds(),
                    corners,
                    board.empty(),
                ])
            }
            Style::Perfect => self.trickiest_moves(board),
        }
    }

    /// Picks a move, once every board is solved.
    pub(super) fn choose(&self, position: &Position, style: Style) -> Option<Report> {
        let mut rng = Rng::with_seed(self.seed);
        let board = Board::of(position);
        let chosen = self.choices(board, style, &mut rng).iter().max_by_key(|_| rng.u32(..))?;
        let mut report = self.report(board, chosen)?;
        // A proof speaks for the position, which a weaker level's move may not do justice to.
        report.proof = report.proof.filter(|_| self.perfect_moves(board).contains(chosen));
        Some(report)
    }

    /// A report on each legal move, best first, or none until every board is solved.
    pub(super) fn analyse(&self, position: &Position) -> Vec<Report> {
        let legal = position.legal_moves().filter(|_| self.solutions.len() == BOARDS);
        let mut reports: Vec<_> =
            legal.filter_map(|legal| self.report(Board::of(position), legal.square())).collect();
        Report::sort_best_first(&mut reports);
        reports
    }

    /// On one move, followed by best play.
    fn report(&self, board: Board, chosen: Square) -> Option<Report> {
        let mut line = vec![Move::classic(chosen)];
        let mut ahead = board.after(chosen);
        while !ahead.is_over() {
            let next = self.trickiest_moves(ahead).iter().next()?;
            line.push(Move::classic(next));
            ahead = ahead.after(next);
        }
        Report::new(line, self.score(board, chosen), true, board.empty().len().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Outcome, Rules};

    /// Follows every move that Sharp might pick and every reply, and counts the games.
    fn games_unbeaten(solver: &Solver, position: Position, sharp: Side) -> u32 {
        if let Some(outcome) = position.outcome() {
            assert_ne!(outcome, Outcome::Won(sharp.other()), "{position:?}");
            return 1;
        }
        let board = Board::of(&position);
        let moves = if position.turn() == sharp {
            solver.choices(board, Style::Perfect, &mut Rng::with_seed(0))
        } else {
            board.empty()
        };
        assert_ne!(moves, Squares::NONE);
        let after = |square| position.after(Move::classic(square));
        moves.iter().map(|square| games_unbeaten(solver, after(square), sharp)).sum()
    }

    #[test]
    fn sharp_never_loses_whatever_he_picks_and_whatever_is_played() {
        let mut solver = Solver::default();
        while !solver.step() {}
        for sharp in [Side::X, Side::O] {
            assert!(games_unbeaten(&solver, Position::new(Rules::Classic), sharp) > 100);
        }
    }
}
