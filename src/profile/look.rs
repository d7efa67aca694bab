use serde::{Deserialize, Serialize};

/// How a player's marks look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub(crate) marker: Marker,
    pub(crate) colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Marker {
    X,
    O,
    Star,
    Moon,
    Leaf,
    Fish,
}

impl Marker {
    pub(crate) const ALL: [Self; 6] =
        [Self::X, Self::O, Self::Star, Self::Moon, Self::Leaf, Self::Fish];

    pub(crate) fn name(self) -> &'static str {
        ["X", "O", "Star", "Moon", "Leaf", "Fish"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Red,
    Blue,
    Cream,
    Black,
    Green,
    Yellow,
    Sky,
    Pink,
}

impl Colour {
    pub(crate) const ALL: [Self; 8] = [
        Self::Red,
        Self::Blue,
        Self::Cream,
        Self::Black,
        Self::Green,
        Self::Yellow,
        Self::Sky,
        Self::Pink,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["Red", "Blue", "Cream", "Black", "Green", "Yellow", "Sky", "Pink"][self as usize]
    }
}
