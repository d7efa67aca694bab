//! The transposition table: what earlier visits found out about a position.

use crate::engine::node::Cell;
use crate::engine::prefetch::prefetch;
use crate::engine::score::{self, Score};

/// Fresh memory is slow to touch, so the table is built 32 KB at a time.
const BUCKETS_A_STEP: usize = 1024;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Cell,
}

impl Finding {
    /// Whether this is a forced win or loss, which no deeper search can overturn.
    pub(super) fn is_proof(&self) -> bool {
        score::is_win(self.score) && self.bound != Bound::AtMost
            || score::is_loss(self.score) && self.bound != Bound::AtLeast
    }

    pub(super) fn falls_outside(&self, alpha: Score, beta: Score) -> bool {
        self.score >= beta && self.bound != Bound::AtMost
            || self.score <= alpha && self.bound != Bound::AtLeast
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The whole key, since a mistaken match could pass for a proof.
    key: u64,
    /// Wins and losses count their plies from this position, not from the root.
    score: i16,
    bound: Bound,
    depth: u8,
    best: Cell,
    search: u8,
}

/// The deepest entry of the current search, then the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    bits: u32,
    search: u8,
}

impl TranspositionTable {
    pub(super) fn set_size(&mut self, bits: u32) {
        if std::mem::replace(&mut self.bits, bits) != bits {
            self.clear();
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.buckets.len() == 1 << self.bits
    }

    pub(super) fn grow(&mut self) {
        let missing = (1 << self.bits) - self.buckets.len();
        self.buckets.reserve_exact(missing);
        self.buckets.resize(self.buckets.len() + missing.min(BUCKETS_A_STEP), Bucket::default());
    }

    /// Empties the table, which must then grow again.
    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.search = 0;
    }

    pub(super) fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key >> (u64::BITS - self.bits)) as usize
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.slot(key)]);
    }

    #[inline]
    pub(super) fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        let entry = self.buckets[self.slot(key)].0.iter().find(|entry| entry.key == key)?;
        let score = score::delayed(entry.score.into(), ply as i32);
        Some(Finding { score, bound: entry.bound, depth: entry.depth.into(), best: entry.best })
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, ply: usize, finding: Finding) {
        let Finding { score, bound, depth, best } = finding;
        let score = score::delayed(score, -(ply as i32)) as i16;
        let entry = Entry { key, score, bound, depth: depth as u8, best, search: self.search };
        let slot = self.slot(key);
        let [deepest, latest] = &mut self.buckets[slot].0;
        if deepest.key == key {
            *deepest = entry;
        } else if deepest.search != entry.search || deepest.depth <= entry.depth {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }
}
