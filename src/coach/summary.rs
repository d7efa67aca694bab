//! How well each side played a whole game, in a form small enough to keep with it.

use serde::{Deserialize, Serialize};

use super::{Assessment, Grade};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Summary {
    x: Performance,
    o: Performance,
}

impl Summary {
    pub(super) fn new([x, o]: [Performance; 2]) -> Self {
        Self { x, o }
    }

    pub(crate) fn of(self, side: Side) -> Performance {
        match side {
            Side::X => self.x,
            Side::O => self.o,
        }
    }
}

/// One side's part of a [`Summary`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Performance {
    /// From 0 to 100: the mean [`Assessment::accuracy`] of the moves that could still matter.
    pub(crate) accuracy: u8,
    pub(crate) slips: u8,
    pub(crate) mistakes: u8,
    pub(crate) blunders: u8,
}

impl Performance {
    pub(super) fn over(moves: &[Assessment]) -> Self {
        let count = |grade| moves.iter().filter(|each| each.grade == grade).count() as u8;
        let scores: Vec<f32> = moves.iter().filter_map(|each| each.accuracy).collect();
        let mean = match scores.len() {
            0 => 1.0,
            counted => scores.iter().sum::<f32>() / counted as f32,
        };
        Self {
            accuracy: (100.0 * mean).round() as u8,
            slips: count(Grade::Slip),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}
