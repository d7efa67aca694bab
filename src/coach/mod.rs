//! Percival as a teacher: hints that say why.
//!
//! The engine picks the moves, and whatever is said about them is checked against the position.
//! Every search here borrows the app's one engine a step at a time, and starts it on its first
//! step, so dropping a search cancels it.

mod facts;
mod hint;
mod reason;

pub(crate) use hint::{Hint, HintSearch};
pub(crate) use reason::Reason;

#[cfg(test)]
mod tests;
