//! The latest evaluations. Each pass of a search meets many of the last pass's positions.

use crate::engine::score::Score;

const BITS: u32 = 13;

/// Each entry is a key's low 48 bits and then a score. The key's high bits choose the entry.
pub(super) struct Recent(Vec<u64>);

impl Recent {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << BITS])
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Score> {
        let entry = self.0[slot(key)];
        ((entry ^ key << 16) >> 16 == 0).then_some((entry as i16).into())
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, score: i16) {
        self.0[slot(key)] = key << 16 | u64::from(score as u16);
    }
}

#[inline(always)]
fn slot(key: u64) -> usize {
    (key >> (u64::BITS - BITS)) as usize
}
