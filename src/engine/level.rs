use std::{error::Error, fmt, str::FromStr};

use super::Rung;
use crate::rules::Rules;

/// How well Percival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Wins, blocks and builds where he notices the chance, and never looks ahead.
    Gentle,
    /// Looks a few moves ahead.
    Steady,
    /// Full strength.
    Sharp,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Steady, Self::Sharp];

    /// The name used in the protocol and in saves, such as `gentle`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Steady => "steady",
            Self::Sharp => "sharp",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(UnknownLevel)
    }
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownLevel;

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level is gentle, steady or sharp")
    }
}

impl Error for UnknownLevel {}

/// How hard to think. A search also ends as soon as it has solved the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// As Percival does at that level. Sharp takes about a second on a desktop processor; on a
    /// slower one, stop stepping when time is up and take the report.
    Level(Level),
    /// At full strength, over at most this many positions. However small the number, every
    /// legal move is looked at once.
    Nodes(u64),
    /// As Percival does on that rung of the ladder. Only the top one, Sharp, takes more than a
    /// few milliseconds.
    Rung(Rung),
}

impl Limit {
    pub(super) fn rung(self, rules: Rules) -> Rung {
        match self {
            Self::Level(level) => Rung::of(level, rules),
            Self::Nodes(_) => Rung::top(rules),
            Self::Rung(rung) => rung,
        }
    }
}
