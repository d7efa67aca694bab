//! Percival's thinking, for both games, in steps small enough to share a frame with drawing.
//!
//! ```
//! use cattail::engine::{Engine, Limit, Proof};
//! use cattail::rules::Record;
//!
//! let game: Record = "classic 1 4 2 5".parse()?;
//! let mut engine = Engine::new(7);
//! engine.start(game.position(), Limit::Nodes(10_000));
//! while !engine.step() {
//!     // Draw a frame, or look at a clock.
//! }
//!
//! let report = engine.report().unwrap();
//! assert_eq!(report.best.to_string(), "3");
//! assert_eq!(report.proof, Some(Proof::Win { plies: 1 }));
//! # Ok::<(), cattail::rules::ReadError>(())
//! ```

mod classic;
mod gentle;
mod heuristic;
#[cfg(feature = "lab")]
pub mod lab;
mod level;
mod lines;
mod net;
mod node;
mod report;
mod score;
mod search;

use std::fmt;

use fastrand::Rng;

use crate::rules::Position;
use heuristic::Heuristic;
pub use level::{Level, Limit, UnknownLevel};
use net::Net;
pub use report::{Proof, Report};
use search::{Brief, Evaluate, Search, Think};

/// About a second of thought on a desktop processor.
const SHARP_NODES: u64 = 6_000_000;
/// A forced move needs no choosing, only a win chance.
const FORCED_MOVE_NODES: u64 = 20_000;
const STEADY_NODES: u64 = 220;

/// Enough to vary the choice between near equals, too little to cost strength.
const FULL_STRENGTH_BLUR: i32 = 6;
const STEADY_BLUR: i32 = 120;

/// The transposition tables hold two to the power of this many buckets.
const FULL_STRENGTH_TABLE: u32 = 17;
const STEADY_TABLE: u32 = 8;

/// Chooses moves. The same seed and the same calls give the same moves on every device.
///
/// Keep one engine for a whole game: what it learns in one search helps the next.
pub struct Engine {
    rng: Rng,
    task: Task,
    classic: classic::Solver,
    steady: Search<Heuristic>,
    full_strength: Box<dyn Think + Send>,
}

enum Task {
    Classic(Position, Level),
    Steady,
    FullStrength,
    Finished(Option<Report>),
}

impl Engine {
    /// An idle engine. Its tables are built by the first steps that need them.
    pub fn new(seed: u64) -> Self {
        Self::evaluating_with(Net::default(), seed)
    }

    fn evaluating_with(evaluator: impl Evaluate + Send + 'static, seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            task: Task::Finished(None),
            classic: classic::Solver::default(),
            steady: Search::new(Heuristic::default(), STEADY_TABLE),
            full_strength: Box::new(Search::new(evaluator, FULL_STRENGTH_TABLE)),
        }
    }

    /// Makes it play as [`Engine::new`] would, while keeping its memory allocated.
    pub(crate) fn reset(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.task = Task::Finished(None);
        self.full_strength.forget();
    }

    /// Begins to think about `position`, dropping any search in progress.
    pub fn start(&mut self, position: &Position, limit: Limit) {
        // One draw a search, so that how far a search got never changes the next one's luck.
        let seed = self.rng.u64(..);
        let brief = |nodes, blur| Brief { position: *position, nodes, blur, seed };
        self.task = match limit {
            _ if position.outcome().is_some() => Task::Finished(None),
            _ if !position.rules().is_ultimate() => {
                self.classic.seed(seed);
                Task::Classic(*position, limit.level())
            }
            Limit::Level(Level::Gentle) => Task::Finished(gentle::choose(position, seed)),
            Limit::Level(Level::Steady) => {
                self.steady.forget();
                self.steady.start(brief(STEADY_NODES, STEADY_BLUR));
                Task::Steady
            }
            Limit::Level(Level::Sharp) => {
                let forced = position.legal_moves().nth(1).is_none();
                let nodes = if forced { FORCED_MOVE_NODES } else { SHARP_NODES };
                self.full_strength.start(brief(nodes, FULL_STRENGTH_BLUR));
                Task::FullStrength
            }
            Limit::Nodes(nodes) => {
                self.full_strength.start(brief(nodes, FULL_STRENGTH_BLUR));
                Task::FullStrength
            }
        };
    }

    /// Thinks for a few hundredths of a millisecond, and says whether it has finished.
    pub fn step(&mut self) -> bool {
        match self.task {
            Task::Classic(position, level) => {
                let solved = self.classic.step();
                if solved {
                    self.task = Task::Finished(self.classic.choose(&position, level));
                }
                solved
            }
            Task::Steady => self.steady.step(),
            Task::FullStrength => self.full_strength.step(),
            Task::Finished(_) => true,
        }
    }

    /// The best move so far. There is always one once [`Engine::step`] has returned `true`,
    /// unless the game is over.
    pub fn report(&self) -> Option<Report> {
        match &self.task {
            Task::Classic(..) => None,
            Task::Steady => self.steady.report(),
            Task::FullStrength => self.full_strength.report(),
            Task::Finished(report) => report.clone(),
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("report", &self.report()).finish_non_exhaustive()
    }
}
