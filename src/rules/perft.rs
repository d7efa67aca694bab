use super::Position;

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
            1 if self.rules().is_ultimate() => {
                self.playable().iter().map(|board| u64::from(self.empty_in(board).len())).sum()
            }
            _ => self.legal_moves().map(|legal| self.after(legal).perft(depth - 1)).sum(),
        }
    }
}
