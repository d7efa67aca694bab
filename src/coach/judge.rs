//! Judging a move in a puzzle. It is searched, not looked up, so any winning move is right.

use super::{Allowed, Verdict};
use crate::engine::{Engine, Limit};
use crate::rules::{Move, Outcome, Position};

/// Forty times what the miner needed for any first move of a shipped puzzle.
const JUDGE_NODES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The move won the game.
    Solved,
    /// It keeps a forced win, at most `moves_left` moves off after the most stubborn defence.
    Winning { defence: Move, moves_left: u8 },
    /// It lets the win go, or at least no search can find one now.
    Refuted { refutation: Option<Move>, allowed: Allowed },
}

/// The search for a judgement.
#[derive(Clone, Debug)]
pub(crate) struct Judge {
    after: Position,
    started: bool,
}

impl Judge {
    /// Judges the move that led to this position.
    pub(crate) fn new(after: &Position) -> Self {
        Self { after: *after, started: false }
    }

    /// Thinks for one of the engine's steps.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Judgement> {
        if let Some(outcome) = self.after.outcome() {
            let solved = outcome == Outcome::Won(self.after.turn().other());
            let spoilt = Judgement::Refuted { refutation: None, allowed: Allowed::End(outcome) };
            return Some(if solved { Judgement::Solved } else { spoilt });
        }
        if !std::mem::replace(&mut self.started, true) {
            engine.start(&self.after, Limit::Nodes(JUDGE_NODES));
        }
        let verdict = Verdict::new(&engine.step().then(|| engine.report())??, JUDGE_NODES);
        Some(match verdict.loses_in() {
            Some(moves_left) => Judgement::Winning { defence: verdict.best, moves_left },
            None => Judgement::Refuted {
                refutation: Some(verdict.best),
                allowed: Allowed::by(&self.after, verdict),
            },
        })
    }
}
