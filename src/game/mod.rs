//! Games: who plays each one, the store that keeps them all, and the searches that run for them.

mod coaching;
mod correspondence;
mod games;
mod history;
mod look;
mod reply;
mod search;
mod terms;

pub(crate) use coaching::{Advice, Judging};
pub(crate) use correspondence::{Comparison, Correspondence};
pub(crate) use games::Games;
pub(crate) use history::{Finish, Game, GameId, Moment, Player, Practice};
pub(crate) use look::{Colour, Look, Marker};
pub(crate) use reply::Reply;
pub(crate) use search::{Search, SearchHandle, Thinker, Ticket};
pub(crate) use terms::{Kind, Opponent, Seat, Terms};
