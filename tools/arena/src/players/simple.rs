//! The yardsticks for the weaker levels.

use anyhow::{Context, Result};
use cattail::rules::{Move, Position, Record, Side, Square};
use fastrand::Rng;

use super::{Budget, Player};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub struct Random;

impl Player for Random {
    fn choose(&mut self, game: &Record, _: Budget, rng: &mut Rng) -> Result<(Move, u64)> {
        let chosen = game.position().legal_moves().max_by_key(|_| rng.u64(..));
        Ok((chosen.context("there is no move")?, 1))
    }
}

/// Completes a line on a small board if it can, else blocks one, else moves at random.
pub struct Novice;

impl Player for Novice {
    fn choose(&mut self, game: &Record, _: Budget, rng: &mut Rng) -> Result<(Move, u64)> {
        let (position, side) = (game.position(), game.position().turn());
        let chosen = position.legal_moves().max_by_key(|&legal| {
            let wins = completes_a_line(position, side, legal);
            (wins, !wins && completes_a_line(position, side.other(), legal), rng.u64(..))
        });
        Ok((chosen.context("there is no move")?, 1))
    }
}

fn completes_a_line(position: &Position, side: Side, legal: Move) -> bool {
    let held = |&at: &usize| {
        let square = Square::ALL[at];
        let place =
            legal.board().map_or(Move::classic(square), |board| Move::ultimate(board, square));
        place == legal || position.mark(place) == Some(side)
    };
    LINES.iter().any(|line| line.iter().all(held))
}
