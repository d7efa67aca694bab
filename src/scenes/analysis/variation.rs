//! The line of play on the analysis board, which may branch off a game's own.

use crate::rules::{IllegalMove, Move, Record};

pub(super) struct Variation {
    /// The game's own line.
    game: Record,
    /// The line that stepping follows: the game's own, or the latest branch.
    line: Record,
    /// As much of `line` as is on the board.
    shown: Record,
}

impl Variation {
    /// Shows the first `played` moves of `game`.
    pub(super) fn new(game: &Record, played: usize) -> Self {
        Self { game: game.clone(), line: game.clone(), shown: game.first(played) }
    }

    pub(super) fn shown(&self) -> &Record {
        &self.shown
    }

    /// How many moves are on the board.
    pub(super) fn played(&self) -> usize {
        self.shown.moves().len()
    }

    /// How many moves the game's own line has.
    pub(super) fn game_length(&self) -> usize {
        self.game.moves().len()
    }

    /// The move that stepping on would play.
    pub(super) fn next(&self) -> Option<Move> {
        self.line.moves().get(self.played()).copied()
    }

    /// Shows that many moves of the line, or all of it.
    pub(super) fn go_to(&mut self, played: usize) {
        self.shown = self.line.first(played);
    }

    /// Plays a move for either side. Any move but the line's next starts a new branch.
    pub(super) fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        let follows = self.next() == Some(chosen);
        self.shown.play(chosen)?;
        if !follows {
            self.line = if self.is_in_game() { &self.game } else { &self.shown }.clone();
        }
        Ok(())
    }

    /// Whether the position on the board arose in the game.
    pub(super) fn is_in_game(&self) -> bool {
        self.game.moves().starts_with(self.shown.moves())
    }

    pub(super) fn has_branched(&self) -> bool {
        self.line != self.game
    }

    /// Drops the branch, and shows the last position on the way here that arose in the game.
    pub(super) fn return_to_game(&mut self) {
        let pairs = self.shown.moves().iter().zip(self.game.moves());
        let shared = pairs.take_while(|(shown, own)| shown == own).count();
        self.line = self.game.clone();
        self.go_to(shared);
    }
}
