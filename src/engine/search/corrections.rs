//! Correction history: how far the evaluation has lately been from what searching then found,
//! by the small board just played in and by the one to be played in next.

use super::tuning::{CORRECTION_LIMIT, CORRECTION_SCALE, correction_step};
use crate::engine::node::Node;
use crate::engine::score::Score;
use crate::rules::Square;

const BITS: u32 = 12;

pub(super) struct Corrections(Box<[[i16; 1 << BITS]; 2]>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(Box::new([[0; 1 << BITS]; 2]))
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }

    /// What to add to the evaluation of `node`, which a move in `board` led to.
    #[inline(always)]
    pub(super) fn of(&self, node: &Node, board: Square) -> Score {
        let [last, next] = slots(node, board);
        (Score::from(self.0[0][last]) + Score::from(self.0[1][next])) / CORRECTION_SCALE
    }

    /// A search of `depth` found `node` to be worth `error` more than its corrected evaluation.
    #[inline]
    pub(super) fn learn(&mut self, node: &Node, board: Square, error: Score, depth: i32) {
        let step = correction_step(error, depth);
        for (entries, slot) in self.0.iter_mut().zip(slots(node, board)) {
            let entry = &mut entries[slot];
            // The nearer an entry is to the limit, the less it can grow.
            *entry += (step - Score::from(*entry) * step.abs() / CORRECTION_LIMIT) as i16;
        }
    }
}

#[inline(always)]
fn slots(node: &Node, board: Square) -> [usize; 2] {
    let slot = |place: usize| {
        let pattern = node.patterns.get(place).map_or(0, |&pattern| usize::from(pattern));
        let key = (pattern << 5 | place << 1 | node.position.turn().index()) as u32;
        (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - BITS)) as usize
    };
    [slot(board.index()), slot(node.sent_to().unwrap_or(9))]
}
