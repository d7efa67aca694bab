//! Positions in which the side to move can force a win.

use std::{ops::RangeInclusive, sync::LazyLock};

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
    pub(crate) fn collection() -> &'static [Self] {
        static COLLECTION: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            DeJson::deserialize_json(include_str!("../../assets/puzzles.json"))
                .expect("the puzzles are JSON")
        });
        &COLLECTION
    }

    pub(crate) fn of_length(moves: u8) -> impl Iterator<Item = &'static Self> {
        Self::collection().iter().filter(move |puzzle| puzzle.moves == moves)
    }

    /// The puzzle for a day, counted from any fixed one.
    pub(crate) fn daily(day: u32) -> &'static Self {
        let pool: Vec<_> =
            DAILY_LENGTHS.flat_map(Self::of_length).filter(|puzzle| !puzzle.is_classic()).collect();
        pool[(u64::from(day) * DAILY_STRIDE % pool.len() as u64) as usize]
    }

    /// A win that the player missed, if it is of a puzzle's length. Its id is its game.
    pub(crate) fn from_own_game(game: &Record, moves: u8) -> Option<Self> {
        let playable = LENGTHS.contains(&moves) && game.position().outcome().is_none();
        playable.then(|| Self { id: game.to_string(), moves, game: game.to_string() })
    }

    /// A puzzle that somebody has sent. Unless it is one of the collection, its win is only a claim.
    pub(crate) fn sent(game: &Record, moves: u8) -> Option<Self> {
        let text = game.to_string();
        let shipped = Self::collection().iter().find(|puzzle| puzzle.game == text);
        shipped.cloned().or_else(|| Self::from_own_game(game, moves))
    }

    pub(crate) fn is_from_own_game(&self) -> bool {
        self.id == self.game
    }

    pub(crate) fn game(&self) -> Record {
        self.game.parse().expect("puzzles are made from legal games")
    }

    fn is_classic(&self) -> bool {
        self.game.starts_with(Rules::Classic.name())
    }
}
