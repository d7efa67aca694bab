//! What there is to say of one move that was played.

use super::{facts, short_win::ShortWin};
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

    /// The verdict that a short win proves.
    pub(super) fn won(win: ShortWin) -> Self {
        let proof = Some(Proof::Win { plies: 2 * win.moves - 1 });
        Self { best: win.first, win_chance: 1.0, proof, is_final: true }
    }

    /// This verdict, corrected for the position after the first move of the rival's `win`.
    pub(super) fn lost_to(self, win: ShortWin) -> Self {
        let proof = Some(Proof::Loss { plies: 2 * win.moves - 2 });
        Self { win_chance: 0.0, proof, is_final: true, ..self }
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

/// A forced win that the mover had, and did not take by the shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PassedUp {
    /// Its length in the mover's own moves.
    pub(crate) moves: u8,
    /// The move played is proven to win too, more slowly.
    pub(crate) still_wins: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Assessment {
    pub(crate) grade: Grade,
    /// The engine's first choice, which starts the win if one was passed up.
    pub(crate) better: Move,
    pub(crate) allowed: Allowed,
    /// The rival's best answer, unless the game was over.
    reply: Option<Move>,
    pub(crate) passed_up: Option<PassedUp>,
    /// From 1 for a move that cost nothing to 0 for a blunder. A move has none if it was forced, or
    /// if every move lost.
    pub(super) accuracy: Option<f32>,
}

impl Assessment {
    /// `next` is the verdict on the position after the move, which a finished game lacks.
    /// `short_win` is the position's quickest win, which starts with `played` if any does.
    pub(super) fn new(
        before: &Position,
        played: Move,
        cost: f32,
        verdict: Verdict,
        next: Option<Verdict>,
        short_win: Option<ShortWin>,
    ) -> Self {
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
        // A longer win counts as passed up only if it is proven to be gone.
        let passed_up = match short_win {
            Some(win) => (win.first != played).then_some(win.moves),
            None => verdict.wins_in().filter(|_| cannot_win),
        };
        let still_wins = next.and_then(Verdict::loses_in).is_some();
        let cost = if passed_up.is_some() && !still_wins { cost.max(SLIP) } else { cost };
        let grade = match cost {
            _ if before.legal_moves().nth(1).is_none() => Grade::Forced,
            _ if played == verdict.best => Grade::Best,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            SLIP.. => Grade::Slip,
            _ => Grade::Sound,
        };
        let mattered = grade != Grade::Forced && verdict.loses_in().is_none();
        Self {
            grade,
            better: verdict.best,
            allowed,
            reply: next.map(|next| next.best),
            passed_up: passed_up.map(|moves| PassedUp { moves, still_wins }),
            accuracy: mattered.then(|| (1.0 - cost / BLUNDER).max(0.0)),
        }
    }

    /// Whether it is worth stopping at: a mistake or worse, or a win passed up.
    pub(crate) fn is_notable(&self) -> bool {
        self.grade >= Grade::Mistake || self.passed_up.is_some()
    }

    /// The reply that makes the mover pay, if the move cost anything that a reply can show.
    pub(crate) fn punishment(&self) -> Option<Move> {
        let plain = matches!(self.allowed, Allowed::Win(_) | Allowed::Draw);
        self.reply.filter(|_| self.grade >= Grade::Slip && (plain || self.passed_up.is_none()))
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
