//! Progress with the puzzles, and the puzzles made from the household's own games.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{coach::Puzzle, game::Seat, rules::Record};

/// Only the latest are kept, so that the save does not grow with the number of games.
const MOST_MISSED: usize = 30;
const MOST_UNREAD: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notebook {
    /// Ids in the collection. One that this release does not know is kept for one that does.
    solved: BTreeSet<String>,
    /// The last day whose puzzle was solved.
    daily: Option<u32>,
    missed: Vec<Missed>,
    unread: Vec<Unread>,
}

/// A game up to the point where a win in `moves` was missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Missed {
    game: String,
    moves: u8,
    solved: bool,
}

/// A finished game that has yet to be searched for missed wins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unread {
    pub(crate) game: String,
    pub(crate) opener: Seat,
    pub(crate) against_percival: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Solved(Puzzle),
    SolvedDaily(u32),
    Finished(Unread),
    /// This game has been searched, and these wins were missed in it.
    Read(String, Vec<Puzzle>),
}

impl Notebook {
    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id)
            || self.missed.iter().any(|missed| missed.solved && missed.game == puzzle.id)
    }

    pub(crate) fn has_solved_daily(&self, day: u32) -> bool {
        self.daily == Some(day)
    }

    /// Newest first, and without any that an edited save has made unplayable.
    pub(crate) fn missed_wins(&self) -> Vec<Puzzle> {
        let puzzle = |missed: &Missed| {
            Puzzle::from_own_game(&missed.game.parse::<Record>().ok()?, missed.moves)
        };
        self.missed.iter().rev().take(MOST_MISSED).filter_map(puzzle).collect()
    }

    pub(crate) fn next_unread(&self) -> Option<&Unread> {
        self.unread.first()
    }

    pub(super) fn apply(&mut self, note: &Note) {
        match note {
            Note::Solved(puzzle) if puzzle.is_from_own_game() => {
                self.missed.iter_mut().for_each(|missed| missed.solved |= missed.game == puzzle.id);
            }
            Note::Solved(puzzle) => drop(self.solved.insert(puzzle.id.clone())),
            Note::SolvedDaily(day) => self.daily = Some(*day),
            Note::Finished(game) => {
                self.unread.retain(|unread| unread != game);
                push_within(&mut self.unread, game.clone(), MOST_UNREAD);
            }
            Note::Read(game, wins) => {
                self.unread.retain(|unread| unread.game != *game);
                for Puzzle { id, moves, .. } in wins {
                    if self.missed.iter().all(|missed| missed.game != *id) {
                        let missed = Missed { game: id.clone(), moves: *moves, solved: false };
                        push_within(&mut self.missed, missed, MOST_MISSED);
                    }
                }
            }
        }
    }
}

fn push_within<T>(list: &mut Vec<T>, newest: T, most: usize) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(most));
}
