//! One game in progress: who plays, its history and undo, and the search that runs for it.

mod history;
mod search;
mod slice;
mod table;
mod terms;

pub(crate) use history::{Ending, Game, Standing};
pub(crate) use search::Thinker;
pub(crate) use slice::Slice;
pub(crate) use table::{Refusal, Table, Thought};
pub(crate) use terms::{Kind, Opponent, Seat, Terms};
