//! Sharp's first moves. A deep search would begin nearly every game alike, so he judges every
//! move instead, and picks at random among those that are about as good as the best.

use fastrand::Rng;

use super::Report;
use super::analysis::Analysis;
use crate::rules::{Position, Side, Square};

/// Of both sides.
const MOVES: u32 = 6;
/// Over all the moves of one position.
pub(super) const NODES: u64 = 1_500_000;
/// The most expected score that he gives up for a move.
const TOLERANCE: f32 = 0.008;

pub(super) fn is_opening(position: &Position) -> bool {
    let marks = |side| Square::ALL.map(|board| position.marks_in(side, board).len());
    [Side::X, Side::O].into_iter().flat_map(marks).sum::<u32>() < MOVES
}

pub(super) fn choose(analysis: &Analysis, seed: u64) -> Option<Report> {
    let mut reports = analysis.reports();
    let good_enough = reports.first()?.win_chance - TOLERANCE;
    reports.retain(|report| report.win_chance >= good_enough);
    let mut rng = Rng::with_seed(seed);
    let chosen = reports.into_iter().max_by_key(|_| rng.u32(..))?;
    Some(Report { nodes: analysis.nodes(), ..chosen })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{net::Net, search::Search};
    use crate::rules::Record;

    fn position(game: &str) -> Position {
        *game.parse::<Record>().unwrap().position()
    }

    #[test]
    fn the_opening_is_six_moves_long() {
        assert!(is_opening(&position("standard 55 51 11 12 22")));
        assert!(!is_opening(&position("standard 55 51 11 12 22 23")));
    }

    #[test]
    fn seeds_choose_every_good_move_and_no_other() {
        let mut search = Search::new(Net::default());
        let mut analysis = Analysis::start(position("standard 55 51"), 20_000, &mut search);
        while !analysis.step(&mut search) {}
        let chosen: HashSet<_> =
            (0..200).map(|seed| choose(&analysis, seed).unwrap().best).collect();
        let reports = analysis.reports();
        assert!(chosen.len() < reports.len());
        for report in &reports {
            let good = report.win_chance >= reports[0].win_chance - TOLERANCE;
            assert_eq!(chosen.contains(&report.best), good, "{report:?}");
        }
    }
}
