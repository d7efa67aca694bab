use serde::{Deserialize, Serialize};

use super::{Opponent, Seat, Terms};
use crate::rules::{IllegalMove, Move, Outcome, Position, Record, Side};

/// A game's moves, which undo takes back, and its standing, which undo never touches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    opponent: Opponent,
    opener: Seat,
    record: Record,
    pub(crate) standing: Standing,
    /// The game that Restart or a paste replaced, kept until a player moves in this one.
    pub(crate) before_restart: Option<Box<Game>>,
}

/// How a game counts in the scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    /// Lets two windows that resumed one game agree that it has only one result.
    pub(crate) id: u32,
    /// A hint, an undo or a pasted start.
    pub(crate) assisted: bool,
    /// Its result has been recorded, or it is never to have one.
    pub(crate) scored: bool,
    /// The names in both seats at a player's last move; `None` until there has been one.
    pub(crate) played_by: Option<[String; 2]>,
    /// For practice from a review, the number of moves that it started with.
    pub(crate) practice_from: Option<usize>,
}

/// What the scores need to hear about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Finished { id: u32, terms: Terms, winner: Option<Seat>, winner_moves: usize, assisted: bool },
    Abandoned { id: u32, terms: Terms, names: [String; 2] },
}

impl Game {
    pub(crate) fn new(
        record: Record,
        opponent: Opponent,
        opener: Seat,
        standing: Standing,
    ) -> Self {
        Self { opponent, opener, record, standing, before_restart: None }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.record.rules(), opponent: self.opponent, opener: self.opener }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn position(&self) -> &Position {
        self.record.position()
    }

    /// Whose turn it is; nobody's after the end.
    pub(crate) fn to_move(&self) -> Option<Seat> {
        self.position().outcome().is_none().then(|| self.terms().seat_of(self.position().turn()))
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        match self.position().outcome()? {
            Outcome::Won(side) => Some(self.terms().seat_of(side)),
            Outcome::Draw => None,
        }
    }

    pub(crate) fn awaits_percival(&self) -> bool {
        self.to_move().is_some_and(|seat| self.terms().is_percival(seat))
    }

    /// Whether there is anything to come back to.
    pub(crate) fn can_continue(&self) -> bool {
        self.to_move().is_some()
            && (!self.record.moves().is_empty() || self.before_restart.is_some())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.before_restart.is_some() || self.previous_turn().is_some()
    }

    pub(crate) fn can_restart(&self) -> bool {
        self.previous_turn().is_some()
    }

    /// How many moves had been made when a player, not Percival, last had the turn.
    fn previous_turn(&self) -> Option<usize> {
        let terms = self.terms();
        let mover = |made: usize| terms.seat_of([Side::X, Side::O][made % 2]);
        (self.standing.practice_from.unwrap_or(0)..self.record.moves().len())
            .rev()
            .find(|&made| !terms.is_percival(mover(made)))
    }

    /// Plays a move, and returns the result if it is the game's first.
    pub(super) fn play(&mut self, chosen: Move) -> Result<Option<Ending>, IllegalMove> {
        self.record.play(chosen)?;
        if self.to_move().is_some() || std::mem::replace(&mut self.standing.scored, true) {
            return Ok(None);
        }
        let winner = self.winner();
        let made = self.record.moves().len();
        Ok(Some(Ending::Finished {
            id: self.standing.id,
            terms: self.terms(),
            winner,
            winner_moves: if winner == Some(self.opener) { made.div_ceil(2) } else { made / 2 },
            assisted: self.standing.assisted,
        }))
    }

    pub(super) fn undo(&mut self) {
        if let Some(old) = self.before_restart.take() {
            // A hint taken since the restart would otherwise be washed out.
            let assisted = old.standing.assisted || self.standing.assisted;
            *self = *old;
            self.standing.assisted = assisted;
        } else if let Some(turn) = self.previous_turn() {
            self.record = self.record.first(turn);
            self.standing.assisted = true;
        }
    }

    /// Starts again on the same terms. Help had in a game not yet scored still counts.
    pub(super) fn restart(&mut self, id: u32) {
        let Standing { assisted, scored, practice_from, .. } = self.standing;
        let standing = Standing {
            id,
            assisted: assisted && !scored,
            scored: practice_from.is_some(),
            played_by: None,
            practice_from,
        };
        let start = self.record.first(practice_from.unwrap_or(0));
        let old = std::mem::replace(self, Self::new(start, self.opponent, self.opener, standing));
        self.before_restart = Some(Box::new(old));
    }

    /// The game that a player has a stake in: this one, or one that it is keeping for Undo.
    pub(super) fn into_under_way(mut self) -> Option<Self> {
        match self.before_restart.take() {
            Some(old) => old.into_under_way(),
            None => (!self.standing.scored && self.standing.played_by.is_some()).then_some(self),
        }
    }

    /// Gives up for good whatever game is under way.
    pub(super) fn abandon(self) -> Option<Ending> {
        let game = self.into_under_way()?;
        Some(Ending::Abandoned {
            id: game.standing.id,
            terms: game.terms(),
            names: game.standing.played_by?,
        })
    }
}
