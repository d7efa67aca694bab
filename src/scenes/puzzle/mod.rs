//! The puzzles: a card to choose from, and the screen on which they are solved.

mod attempt;
mod card;
mod narration;
mod screen;

pub(crate) use card::PuzzleCard;
pub(crate) use screen::PuzzleScreen;

use super::World;
use crate::coach::Puzzle;

/// A run of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Course {
    Daily,
    /// The shipped wins in this many moves.
    WinIn(u8),
    OwnGames,
}

impl Course {
    fn puzzles(self, world: &World) -> Vec<Puzzle> {
        match self {
            Self::Daily => vec![Puzzle::daily(world.today()).clone()],
            Self::WinIn(moves) => Puzzle::of_length(moves).cloned().collect(),
            Self::OwnGames => world.puzzles().missed_wins(),
        }
    }
}
