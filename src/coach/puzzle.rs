//! Positions in which the side to move can force a win.

use std::ops::RangeInclusive;

use nanoserde::DeJson;

use crate::rules::{Record, Rules};

/// The lengths of puzzles, in the winner's own moves.
pub(crate) const LENGTHS: RangeInclusive<u8> = 1..=5;
const DAILY_LENGTHS: RangeInclusive<u8> = 2..=4;
/// A prime, so that stepping by it visits every daily puzzle before any comes round again.
const DAILY_STRIDE: u64 = 7919;

// The derive cannot read `pub(crate)`. Nothing exports this type.
#[derive(Clone, Debug, PartialEq, Eq, DeJson)]
pub struct Puzzle {
    /// Depends on the position alone, so that saves outlive any new mining or ordering.
    pub id: String,
    /// The winner's own moves in the win.
    pub moves: u8,
    /// The game so far, in notation.
    game: String,
}

impl Puzzle {
    /// Every shipped puzzle, easiest first.
    pub(crate) fn collection() -> Vec<Self> {
        DeJson::deserialize_json(include_str!("../../assets/puzzles.json")).unwrap_or_default()
    }

    /// The place in `collection` of the puzzle for a day, counted from any fixed one.
    pub(crate) fn daily(collection: &[Self], day: u32) -> usize {
        let suits = |puzzle: &Self| DAILY_LENGTHS.contains(&puzzle.moves) && !puzzle.is_classic();
        let pool: Vec<usize> = (0..collection.len()).filter(|&n| suits(&collection[n])).collect();
        pool[(u64::from(day) * DAILY_STRIDE % pool.len() as u64) as usize]
    }

    /// A win that the player missed, if it is of a puzzle's length.
    pub(crate) fn from_own_game(game: Record, moves: u8) -> Option<Self> {
        let playable = LENGTHS.contains(&moves) && game.position().outcome().is_none();
        playable.then(|| Self { id: game.to_string(), moves, game: game.to_string() })
    }

    pub(crate) fn game(&self) -> Record {
        // The collection is checked by tests, and all other puzzles are made from a `Record`.
        self.game.parse().unwrap_or_else(|_| Record::new(Rules::Classic))
    }

    fn is_classic(&self) -> bool {
        self.game.starts_with(Rules::Classic.name())
    }
}
