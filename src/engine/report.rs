use super::score::{self, Score};
use crate::rules::Move;

/// What the engine thinks of a position, from the view of the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// How many positions were looked at.
    pub nodes: u64,
    /// The expected score from 0 to 1, with a draw as a half.
    pub win_chance: f32,
    /// The result with best play, when it is certain.
    pub proof: Option<Proof>,
    /// The play expected from here, starting with `best`. It may stop before the game does.
    pub line: Vec<Move>,
}

/// A result that is certain, whatever the search left out on its way there.
///
/// `plies` counts the moves of both sides up to the end of the game. It is exact if the search
/// finished before its limit; otherwise the end may come sooner, but never later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The best move wins by force.
    Win {
        /// 1 if the best move itself ends the game.
        plies: u8,
    },
    /// Every move loses by force.
    Loss {
        /// 2 if the opponent's reply ends the game.
        plies: u8,
    },
    /// Neither side can force a win, and the best move holds the draw.
    Draw,
}

impl Report {
    /// A score of zero proves a draw only if the position is `solved`. An empty line is no report.
    pub(super) fn new(line: Vec<Move>, score: Score, solved: bool, nodes: u64) -> Option<Self> {
        let plies = score::plies_to_end(score);
        let (proof, win_chance) = match plies {
            Some(plies) if score > 0 => (Some(Proof::Win { plies }), 1.0),
            Some(plies) => (Some(Proof::Loss { plies }), 0.0),
            None => (solved.then_some(Proof::Draw), score::win_chance(score)),
        };
        Some(Self { best: *line.first()?, nodes, win_chance, proof, line })
    }

    /// Quick wins first and quick losses last. Equals stay in ascending order of move.
    pub(super) fn sort_best_first(reports: &mut [Self]) {
        let worth = |report: &Self| match report.proof {
            Some(Proof::Win { plies }) => 100.0 - f32::from(plies),
            Some(Proof::Loss { plies }) => f32::from(plies) - 100.0,
            _ => report.win_chance,
        };
        reports.sort_by(|a, b| worth(b).total_cmp(&worth(a)).then(a.best.cmp(&b.best)));
    }
}
