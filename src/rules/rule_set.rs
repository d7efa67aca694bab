use std::{error::Error, fmt, str::FromStr};

/// Which game is played: classic, or ultimate under one of its rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One 3×3 board.
    Classic,
    /// Ultimate. A full small board with no line counts for nobody.
    Standard,
    /// Ultimate, opening in the centre board. A full small board goes to whoever filled it.
    LastMark,
    /// Ultimate. When every board is closed with no line, the side with more boards wins.
    MostBoards,
}

impl Rules {
    /// Every game and rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Standard, Self::LastMark, Self::MostBoards];

    /// The rule sets of ultimate.
    pub const ULTIMATE: &[Self] = &[Self::Standard, Self::LastMark, Self::MostBoards];

    /// The name used in notation, such as `last-mark`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Standard => "standard",
            Self::LastMark => "last-mark",
            Self::MostBoards => "most-boards",
        }
    }

    /// Whether the game has nine small boards.
    pub const fn is_ultimate(self) -> bool {
        !matches!(self, Self::Classic)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let named = Self::ALL.iter().find(|rules| rules.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| UnknownRules::named(text))
    }
}

/// The text names no rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownRules(String);

impl UnknownRules {
    pub(super) fn named(text: &str) -> Self {
        Self(super::text::excerpt(text))
    }

    /// What stood in the rule set's place, shortened if it is long.
    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for UnknownRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_str() {
            "" => f.write_str("the rule set is missing")?,
            text => write!(f, "\"{text}\" is not a rule set")?,
        }
        f.write_str("; a game starts with classic, standard, last-mark or most-boards")
    }
}

impl Error for UnknownRules {}
