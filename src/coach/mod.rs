//! Percival as a teacher: hints that say why, the review of a game, and puzzles.
//!
//! The engine picks the moves, and whatever is said about them is checked against the position.
//! Every search here borrows the app's one engine a step at a time, and starts it on its first
//! step, so dropping a search cancels it.

mod facts;
mod hint;
mod judge;
mod puzzle;
mod reason;
mod remark;
mod review;

pub(crate) use hint::{Hint, HintSearch};
pub(crate) use judge::{Judge, Judgement};
pub(crate) use puzzle::{LENGTHS, Puzzle};
pub(crate) use reason::Reason;
use remark::Verdict;
pub(crate) use remark::{Allowed, Grade, Remark};
pub(crate) use review::Review;

#[cfg(test)]
mod tests;
