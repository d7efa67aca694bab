//! What a game by message remembers of its links. In each copy the local player has the first seat.

use serde::{Deserialize, Serialize};

use super::{Game, GameId, Opponent, Seat};
use crate::rules::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Correspondence {
    /// The id in its links, once there has been one. Games kept apart share it.
    pub(crate) id: Option<GameId>,
    /// How many of its moves have been sent or received. Those cannot be undone.
    pub(crate) shared: usize,
}

/// How the moves in a link stand to those that are kept. The best match is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Comparison {
    /// They part after this many moves.
    Differs(usize),
    Older,
    /// It goes on from all of this many.
    Newer(usize),
    Same,
}

impl Comparison {
    pub(crate) fn of(sent: &Record, kept: &Record) -> Self {
        let (sent, kept) = (sent.moves(), kept.moves());
        let common = sent.iter().zip(kept).take_while(|(one, other)| one == other).count();
        match (common == sent.len(), common == kept.len()) {
            (true, true) => Self::Same,
            (true, false) => Self::Older,
            (false, true) => Self::Newer(common),
            (false, false) => Self::Differs(common),
        }
    }
}

impl Game {
    pub(crate) fn is_by_message(&self) -> bool {
        self.opponent == Opponent::Faraway
    }

    pub(crate) fn link_id(&self) -> GameId {
        self.correspondence.id.unwrap_or(self.id)
    }

    /// Whether it is the faraway friend's turn.
    pub(crate) fn awaits_reply(&self) -> bool {
        self.is_by_message() && self.to_move() == Some(Seat::Two)
    }

    pub(crate) fn has_unsent_move(&self) -> bool {
        self.is_by_message() && self.correspondence.shared < self.record.moves().len()
    }

    /// The same game, once both players have seen all its moves.
    pub(crate) fn shared(self) -> Self {
        let (id, shared) = (Some(self.link_id()), self.record.moves().len());
        Self { correspondence: Correspondence { id, shared }, ..self }
    }
}
