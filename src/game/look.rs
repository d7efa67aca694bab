use serde::{Deserialize, Serialize};

use crate::words::say;

/// How a player's marks look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub(crate) marker: Marker,
    pub(crate) colour: Colour,
}

impl Look {
    /// What the first seat and the second have until they choose.
    pub(crate) const USUAL: [Self; 2] = [
        Self { marker: Marker::X, colour: Colour::Red },
        Self { marker: Marker::O, colour: Colour::Blue },
    ];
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

    pub(crate) fn name(self) -> String {
        match self {
            Self::X => say!("marker-x"),
            Self::O => say!("marker-o"),
            Self::Star => say!("marker-star"),
            Self::Moon => say!("marker-moon"),
            Self::Leaf => say!("marker-leaf"),
            Self::Fish => say!("marker-fish"),
        }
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

    pub(crate) fn name(self) -> String {
        match self {
            Self::Red => say!("colour-red"),
            Self::Blue => say!("colour-blue"),
            Self::Cream => say!("colour-cream"),
            Self::Black => say!("colour-black"),
            Self::Green => say!("colour-green"),
            Self::Yellow => say!("colour-yellow"),
            Self::Sky => say!("colour-sky"),
            Self::Pink => say!("colour-pink"),
        }
    }
}
