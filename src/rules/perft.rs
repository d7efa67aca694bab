use fastrand::Rng;

use super::{Move, Position};

const SAMPLED_GAMES: u32 = 500;

impl Position {
    /// Counts the sequences of exactly `depth` legal moves, the usual check of a move generator.
    ///
    /// ```
    /// use cattail::rules::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::Standard).perft(2), 720);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if self.rules().is_ultimate() => self.ultimate_perft(depth),
            _ => self.legal_moves().map(|legal| self.after(legal).perft(depth - 1)).sum(),
        }
    }

    /// About how many positions [`Position::perft`] walks through, by Knuth's method: each step of
    /// a random game stands for as many positions as the product of the choices before it.
    pub(crate) fn perft_work(&self, depth: u32) -> f64 {
        let (mut rng, mut total) = (Rng::with_seed(0), 0.0);
        for _ in 0..SAMPLED_GAMES {
            let (mut position, mut alike) = (*self, 1.0);
            // The last moves are counted without being made.
            for _ in 1..depth {
                let moves: Vec<Move> = position.legal_moves().collect();
                alike *= moves.len() as f64;
                total += alike;
                let Some(chosen) = rng.choice(moves) else { break };
                position.play_unchecked(chosen);
            }
        }
        total / f64::from(SAMPLED_GAMES)
    }

    fn ultimate_perft(&self, depth: u32) -> u64 {
        if depth == 1 {
            return self.ultimate_move_count();
        }
        let mut count = 0;
        for board in self.playable().iter() {
            for square in self.empty_in(board).iter() {
                let mut next = *self;
                next.play_unchecked(Move::ultimate(board, square));
                count += match depth {
                    2 => next.ultimate_move_count(),
                    _ => next.ultimate_perft(depth - 1),
                };
            }
        }
        count
    }

    #[inline]
    fn ultimate_move_count(&self) -> u64 {
        self.playable().iter().map(|board| u64::from(self.empty_in(board).len())).sum()
    }
}
