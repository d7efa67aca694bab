//! Every number that trades care for depth. Change one only if it wins a match.

use super::frame::Frame;
use crate::engine::score::{INFINITY, LOGIT, Score};

/// How far from the last score a pass first looks.
pub(super) const WINDOW: Score = 40;

/// Reductions are reckoned in sixteenths of a ply.
const PLY: i32 = 16;
/// A move loses a ply for each this much that its evaluation falls short of the best so far.
const SHORTFALL_A_PLY: Score = 50;
/// What a move loses for coming late, times the logarithms of its place and of the depth.
const LATENESS: i32 = 5;

/// A move refutes unsearched if its evaluation is this much too good for each ply left.
const SURPLUS_A_PLY: Score = 120;

/// A shallower position is quicker to search again than to fetch from memory.
pub(super) const SHALLOWEST_STORED: i32 = 2;

const TAKES_A_BOARD: Score = 100;
const GIVES_A_FREE_MOVE: Score = -100;

/// How deep to search a move whose evaluation is `value`. At zero the evaluation has to do.
#[inline]
pub(super) fn depth_for(frame: &Frame, value: Score) -> i32 {
    let full = frame.depth - 1;
    if frame.is_exhaustive() {
        return full;
    }
    let shortfall = (frame.alpha - value).max(0) * PLY / SHORTFALL_A_PLY;
    let lateness = LATENESS * log(frame.searched + 1) * log(frame.depth) / (PLY * PLY);
    // A move that looks like an improvement is always checked.
    (full - (shortfall + lateness) / PLY).max(i32::from(value > frame.alpha))
}

/// Roughly the base-two logarithm, in sixteenths.
#[inline]
fn log(number: i32) -> i32 {
    let whole = (number | 1).ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}

/// The evaluation at which a move is taken to refute without being searched.
#[inline]
pub(super) fn convincing(frame: &Frame) -> Score {
    let careful = frame.is_exhaustive() || frame.is_principal();
    if careful { INFINITY } else { frame.beta + SURPLUS_A_PLY * (frame.depth - 1) }
}

/// A guess at a move's worth that costs much less than evaluating it.
#[inline]
pub(super) fn quick_rank(history: i16, takes_a_board: bool, gives_a_free_move: bool) -> Score {
    Score::from(history)
        + TAKES_A_BOARD * Score::from(takes_a_board)
        + GIVES_A_FREE_MOVE * Score::from(gives_a_free_move)
}

/// Keeps a running average of how far a move's evaluation is above the score to beat.
#[inline]
pub(super) fn learn(history: &mut i16, lead: Score) {
    *history += (lead.clamp(-LOGIT, LOGIT) as i16 - *history) >> 2;
}
