use super::{Reason, facts};
use crate::engine::{Engine, Limit, Proof};
use crate::rules::{Move, Position, Squares};

/// About a fifth of a second on a desktop processor.
const HINT_NODES: u64 = 1_200_000;

/// The best move, and something true about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    pub(crate) reason: Reason,
    /// In Percival's voice, and in English at most 80 characters.
    pub(crate) sentence: String,
    /// The squares that the sentence speaks of, besides `best`.
    pub(crate) squares: Vec<Move>,
    /// The small boards that it speaks of.
    pub(crate) boards: Squares,
}

/// The search for a hint.
#[derive(Clone, Debug)]
pub(crate) struct HintSearch {
    position: Position,
    nodes: u64,
    started: bool,
}

impl HintSearch {
    /// A game that is over has no hint, so its search never yields one.
    pub(crate) fn new(position: &Position) -> Self {
        Self::with_budget(position, HINT_NODES)
    }

    pub(super) fn with_budget(position: &Position, nodes: u64) -> Self {
        Self { position: *position, nodes, started: false }
    }

    /// Thinks for one of the engine's steps.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Hint> {
        if !std::mem::replace(&mut self.started, true) {
            engine.start(&self.position, Limit::Nodes(self.nodes));
        }
        engine.step().then(|| self.best_so_far(engine))?
    }

    /// The hint as it stands, for a caller who cannot wait for the end.
    pub(crate) fn best_so_far(&self, engine: &Engine) -> Option<Hint> {
        let report = engine.report().filter(|_| self.started)?;
        let best = match report.proof {
            // To the engine all of these lose alike, but a person may still overlook a win.
            Some(Proof::Loss { plies: 2 }) => facts::stubbornest_move(&self.position)?,
            _ => report.best,
        };
        Some(Hint::explaining(&self.position, best, report.proof))
    }

    /// Thinks to the end. There is no hint once the game is over.
    pub(crate) fn finish(mut self, engine: &mut Engine) -> Option<Hint> {
        while self.position.outcome().is_none() {
            if let Some(hint) = self.step(engine) {
                return Some(hint);
            }
        }
        None
    }
}
