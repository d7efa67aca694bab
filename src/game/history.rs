//! One game, with everything that is remembered about it.

use std::{fmt, num::ParseIntError, str::FromStr};

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Correspondence, Look, Opponent, Seat, Terms};
use crate::{
    coach::Summary,
    engine::Rung,
    rules::{IllegalMove, Move, Outcome, Position, Record, Side},
};

/// Random, so that windows, backups and faraway friends can all add games without agreeing first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct GameId(pub(crate) u64);

/// When something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Moment {
    /// Puts events in order: milliseconds since 1970, but never running backwards.
    pub(crate) at: u64,
    /// The local date, in days since 1970, or 0 if it is not known.
    pub(crate) day: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    /// Percival's seat has a name too, which is never shown.
    pub(crate) name: String,
    pub(crate) look: Look,
}

/// A game played on from a position in another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Practice {
    /// The number of moves that it started with.
    pub(crate) from: usize,
    /// The game whose review it came from.
    pub(crate) of: Option<GameId>,
}

/// A result that counts in the scores. It outlives the moves when its game is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) winner: Option<Seat>,
    /// The number of moves that both sides made.
    pub(crate) moves: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) id: GameId,
    /// The moves are also the undo history.
    pub(crate) record: Record,
    pub(crate) opponent: Opponent,
    /// Against the ladder, the rung that Percival plays at.
    pub(crate) rung: Option<Rung>,
    pub(crate) opener: Seat,
    /// By seat.
    pub(crate) players: [Player; 2],
    /// The local date on which it began, as in [`Moment::day`].
    pub(crate) started: u32,
    /// The latest move.
    pub(crate) played: Moment,
    /// A player has moved in it, so leaving it for a new game is giving it up.
    pub(crate) begun: bool,
    /// It had a hint, an undo, an analysis or a pasted start.
    pub(crate) assisted: bool,
    /// It is never to have a result in the scores.
    pub(crate) unscored: bool,
    pub(crate) finish: Option<Finish>,
    /// When a new game was started over it, which ended its players' streaks.
    pub(crate) given_up: Option<u64>,
    pub(crate) practice: Option<Practice>,
    pub(crate) correspondence: Correspondence,
    /// The game that Undo returns to after Restart or a paste, until a player moves in this one.
    pub(crate) replaced: Option<GameId>,
    pub(crate) summary: Option<Summary>,
    /// It has been searched for missed wins.
    pub(crate) searched: bool,
    /// Only what the scores need of it is left.
    pub(crate) deleted: bool,
    /// Counts its changes, to tell a later version from one made at the same time.
    pub(crate) revision: u32,
    /// Whatever else its save held, which a later release may understand.
    pub(crate) unknown: Map<String, Value>,
}

impl Game {
    pub(crate) fn new(id: GameId, terms: Terms, players: [Player; 2], now: Moment) -> Self {
        Self {
            id,
            record: Record::new(terms.rules),
            opponent: terms.opponent,
            rung: None,
            opener: terms.opener,
            players,
            started: now.day,
            played: now,
            begun: false,
            assisted: false,
            unscored: false,
            finish: None,
            given_up: None,
            practice: None,
            correspondence: Correspondence::default(),
            replaced: None,
            summary: None,
            searched: false,
            deleted: false,
            revision: 0,
            unknown: Map::new(),
        }
    }

    /// A new game between the same players on the same terms, with this one's first `moves`.
    pub(crate) fn branch(&self, id: GameId, moves: usize, now: Moment) -> Self {
        Self {
            record: self.record.first(moves),
            rung: self.rung,
            practice: self.practice,
            unscored: self.practice.is_some(),
            ..Self::new(id, self.terms(), self.players.clone(), now)
        }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.record.rules(), opponent: self.opponent, opener: self.opener }
    }

    pub(crate) fn position(&self) -> &Position {
        self.record.position()
    }

    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn names(&self) -> [String; 2] {
        self.players.clone().map(|player| player.name)
    }

    /// Both looks, by `Side::index`.
    pub(crate) fn looks(&self) -> [Look; 2] {
        [self.opener, self.opener.other()].map(|seat| self.player(seat).look)
    }

    /// The side that Percival has, if he is playing.
    pub(crate) fn percivals_side(&self) -> Option<Side> {
        self.terms().is_percival(Seat::Two).then(|| self.opener.side_of(Seat::Two))
    }

    /// Whose turn it is; nobody's after the end.
    pub(crate) fn to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.terms().seat_of(self.position().turn()))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position().outcome().is_some()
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

    /// Whether it belongs on the Games card.
    pub(crate) fn has_moves(&self) -> bool {
        !self.record.moves().is_empty()
    }

    /// Whether there is anything to come back to.
    pub(crate) fn can_continue(&self) -> bool {
        !self.is_over() && (self.has_moves() || self.replaced.is_some())
    }

    /// Whether starting a new game over it would end a streak.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.begun && !self.unscored && !self.deleted && !self.is_over() && self.given_up.is_none()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.replaced.is_some() || self.previous_turn().is_some()
    }

    pub(crate) fn can_restart(&self) -> bool {
        self.previous_turn().is_some() && !self.is_by_message()
    }

    /// How many moves had been made when a player, not Percival, last had the turn.
    pub(crate) fn previous_turn(&self) -> Option<usize> {
        let terms = self.terms();
        let mover = |made: usize| terms.seat_of([Side::X, Side::O][made % 2]);
        (self.first_own_move()..self.record.moves().len())
            .rev()
            .find(|&made| !terms.is_percival(mover(made)))
    }

    /// The number of moves that Undo and Restart leave in place.
    pub(crate) fn first_own_move(&self) -> usize {
        match self.is_by_message() {
            true if self.is_over() => self.record.moves().len(),
            true => self.correspondence.shared,
            false => self.practice.map_or(0, |practice| practice.from),
        }
    }

    pub(crate) fn play(&mut self, chosen: Move, now: Moment) -> Result<(), IllegalMove> {
        self.record.play(chosen)?;
        self.played = now;
        if self.is_over() && !self.unscored {
            let moves = self.record.moves().len() as u32;
            self.finish = Some(Finish { winner: self.winner(), moves });
        }
        Ok(())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl GameId {
    /// The same for the same text, on every device and in every release.
    pub(crate) fn derived_from(text: &str) -> Self {
        Self(text.bytes().fold(0, |id, byte| Rng::with_seed(id ^ u64::from(byte)).u64(..)))
    }
}
