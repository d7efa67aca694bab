use std::fmt;

/// One of nine places in a 3×3 grid: a square of a board, or a small board of the big one.
///
/// It is written as a digit 1–9, counted across from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// All nine, in reading order.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The middle one.
    pub const CENTRE: Self = Self(4);

    /// The square written as `digit`, if that is 1–9.
    pub const fn from_digit(digit: u8) -> Option<Self> {
        if matches!(digit, 1..=9) { Some(Self(digit - 1)) } else { None }
    }

    /// Its place in [`Square::ALL`], 0–8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place in words, such as "top right".
    pub const fn name(self) -> &'static str {
        [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ][self.index()]
    }

    /// Its place as messages select on it, such as `top-right`.
    pub(crate) fn key(self) -> String {
        self.name().replace(' ', "-")
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % 3
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / 3
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}
