//! What the tools need to train and measure the engine. None of it is stable: it exists only with
//! the `lab` feature, and may change in any release.

use super::heuristic::Heuristic;
use super::node::Node;
use super::search::Search;
use super::{Engine, FULL_STRENGTH_TABLE};
use crate::rules::Position;

/// An engine whose full strength is the search over the hand-written evaluation.
pub fn hand_written(seed: u64) -> Engine {
    Engine::with_search(seed, Box::new(Search::new(Heuristic::default(), FULL_STRENGTH_TABLE)))
}

/// The small boards as the net sees them: one base-three digit a square, 1 for X and 2 for O, or
/// 3⁹ for a drawn board, 3⁹ + 1 for one of X's and 3⁹ + 2 for one of O's.
pub fn patterns(position: &Position) -> [u16; 9] {
    Node::new(*position).patterns
}
