//! Settings, players, scores and the save that keeps them.

mod look;
mod store;

pub(crate) use look::{Colour, Look, Marker};
pub(crate) use store::{LARGEST_SAVE, Store};
