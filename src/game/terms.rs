use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Rules, Side},
};

/// What is fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    pub(crate) opener: Seat,
}

impl Terms {
    pub(crate) fn seat_of(self, side: Side) -> Seat {
        match side {
            Side::X => self.opener,
            Side::O => self.opener.other(),
        }
    }

    pub(crate) fn is_percival(self, seat: Seat) -> bool {
        seat == Seat::Two && self.opponent.is_percival()
    }
}

/// A place at the board. A seat keeps its name and marker whoever opens; Percival takes the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The side that `seat` plays when this one opens.
    pub(crate) fn side_of(self, seat: Self) -> Side {
        if seat == self { Side::X } else { Side::O }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// Who has the second seat. Saved as `friend`, `ladder`, `faraway` or the name of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Opponent {
    Percival(Level),
    /// Percival, at the first seat's own rung.
    Ladder,
    #[default]
    Friend,
    /// A friend who plays by message.
    Faraway,
}

impl Opponent {
    pub(crate) fn is_percival(self) -> bool {
        matches!(self, Self::Percival(_) | Self::Ladder)
    }
}

impl From<Opponent> for &str {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Percival(level) => level.name(),
            Opponent::Ladder => "ladder",
            Opponent::Friend => "friend",
            Opponent::Faraway => "faraway",
        }
    }
}

impl TryFrom<String> for Opponent {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.as_str() {
            "ladder" => Ok(Self::Ladder),
            "friend" => Ok(Self::Friend),
            "faraway" => Ok(Self::Faraway),
            level => level.parse().map(Self::Percival).map_err(|_| "unknown opponent"),
        }
    }
}

/// The game, whatever its rule set. Records are kept by this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Classic,
    Ultimate,
}

impl Kind {
    /// The rules that stand for it where the rule set makes no difference.
    pub(crate) fn rules(self) -> Rules {
        if self == Self::Classic { Rules::Classic } else { Rules::Standard }
    }

    pub(crate) fn of(rules: Rules) -> Self {
        if rules.is_ultimate() { Self::Ultimate } else { Self::Classic }
    }
}
