//! Every number that trades care for depth. Change one only if it wins a match.

use super::frame::Frame;
use crate::engine::score::Score;

/// How far from the last score a pass first looks.
pub(super) const WINDOW: Score = 40;

/// Reductions are reckoned in sixteenths of a ply.
const PLY: i32 = 16;
/// A move loses a ply for each this much that its evaluation falls short of the best so far.
const SHORTFALL_A_PLY: Score = 100;
/// What a move loses for coming late, times the logarithms of its place and of the depth.
const LATENESS: i32 = 5;

const HISTORY_CEILING: i32 = 1024;
const TAKES_A_BOARD: i32 = 1024;
const GIVES_A_FREE_MOVE: i32 = -1024;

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

/// A guess at a move's worth that costs much less than evaluating it.
#[inline]
pub(super) fn hunch(history: i32, takes_a_board: bool, gives_a_free_move: bool) -> i32 {
    history
        + TAKES_A_BOARD * i32::from(takes_a_board)
        + GIVES_A_FREE_MOVE * i32::from(gives_a_free_move)
}

#[inline]
pub(super) fn rewarded(history: i16) -> i16 {
    history + ((HISTORY_CEILING - i32::from(history)) / 32) as i16
}
