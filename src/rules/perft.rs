use super::{Move, Position};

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
