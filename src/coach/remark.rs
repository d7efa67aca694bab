//! What there is to say of one move that was played.

use super::facts;
use crate::engine::{Proof, Report};
use crate::rules::{Move, Outcome, Position, Square};

/// The win chance that a move must cost to be called so.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
const SLIP: f32 = 0.05;

/// What the engine made of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Verdict {
    pub(super) best: Move,
    pub(super) win_chance: f32,
    pub(super) proof: Option<Proof>,
    /// A longer search could add nothing.
    pub(super) is_final: bool,
}

impl Verdict {
    pub(super) fn new(report: &Report, budget: u64) -> Self {
        let is_final = report.proof.is_some() && report.nodes < budget / 2;
        Self { best: report.best, win_chance: report.win_chance, proof: report.proof, is_final }
    }

    /// How many of its own moves the side to move needs to force a win.
    pub(super) fn wins_in(self) -> Option<u8> {
        let Proof::Win { plies } = self.proof? else { return None };
        Some(plies / 2 + 1)
    }

    /// How many moves its rival needs.
    pub(super) fn loses_in(self) -> Option<u8> {
        let Proof::Loss { plies } = self.proof? else { return None };
        Some(plies / 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// There was no other move.
    Forced,
    /// The engine's own choice.
    Best,
    Sound,
    Slip,
    Mistake,
    Blunder,
}

/// The worst that a move let the rival do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    /// The move ended the game, and not with a win.
    End(Outcome),
    /// A forced win within this many moves.
    Win(u8),
    /// A forced draw.
    Draw,
    /// The best reply wins this small board.
    Board(Square),
    FreeMove,
    /// Nothing plainer than a good reply.
    Reply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Remark {
    pub(crate) grade: Grade,
    pub(crate) better: Move,
    pub(crate) allowed: Allowed,
    /// The rival's best answer, unless the game was over.
    pub(crate) reply: Option<Move>,
    /// The length in moves of a forced win that this move is proven to have let go.
    pub(crate) missed_win: Option<u8>,
    /// The same for a quicker win, when this move still wins.
    pub(crate) quicker_win: Option<u8>,
}

impl Remark {
    /// `next` is the verdict on the position after the move, which a finished game lacks.
    pub(super) fn new(
        before: &Position,
        played: Move,
        cost: f32,
        verdict: Verdict,
        next: Option<Verdict>,
    ) -> Self {
        let grade = match cost {
            _ if before.legal_moves().nth(1).is_none() => Grade::Forced,
            _ if played == verdict.best => Grade::Best,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            SLIP.. => Grade::Slip,
            _ => Grade::Sound,
        };
        let after = before.after(played);
        let allowed = match (after.outcome(), next) {
            (Some(outcome), _) => Allowed::End(outcome),
            (None, Some(next)) => Allowed::by(&after, next),
            (None, None) => Allowed::Reply,
        };
        let cannot_win = match allowed {
            Allowed::End(outcome) => outcome != Outcome::Won(before.turn()),
            allowed => matches!(allowed, Allowed::Win(_) | Allowed::Draw),
        };
        let missed_win = verdict.wins_in().filter(|_| cannot_win);
        let still_wins_in = next.filter(|next| next.is_final).and_then(Verdict::loses_in);
        let quicker_win =
            verdict.wins_in().filter(|&moves| still_wins_in.is_some_and(|more| more >= moves));
        let (better, reply) = (verdict.best, next.map(|next| next.best));
        Self { grade, better, allowed, reply, missed_win, quicker_win }
    }
}

impl Allowed {
    pub(super) fn by(position: &Position, verdict: Verdict) -> Self {
        if let Some(moves) = verdict.wins_in() {
            Self::Win(moves)
        } else if verdict.proof == Some(Proof::Draw) {
            Self::Draw
        } else if let Some(board) = facts::board_taken(position, verdict.best) {
            Self::Board(board)
        } else if facts::has_free_move(position) {
            Self::FreeMove
        } else {
            Self::Reply
        }
    }
}
