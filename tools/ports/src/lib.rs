//! Plays the same games on every processor that the game is built for. See `check.sh`.

use cattail::engine::{Engine, Limit, lab};
use cattail::rules::{Position, Rules};

/// Sums up one game of self-play under each rule set. One evaluation that differs soon changes a
/// node count or a move, and so the sum. It is zero if vector code was wanted and there is none.
#[unsafe(no_mangle)]
pub extern "C" fn digest(with_vectors: bool, nodes_a_move: u32) -> u32 {
    if with_vectors && !lab::has_vectors() {
        return 0;
    }
    let mut engine = if with_vectors { Engine::new(0) } else { lab::scalar(0) };
    let mut digest = 1_u32;
    for &rules in Rules::ULTIMATE {
        let mut position = Position::new(rules);
        loop {
            engine.start(&position, Limit::Nodes(nodes_a_move.into()));
            while !engine.step() {}
            let Some(report) = engine.report() else { break };
            let squares = report.line.iter().map(|step| step.square().index() as u32);
            for number in squares.chain([report.nodes as u32]) {
                digest = digest.wrapping_mul(31).wrapping_add(number);
            }
            position.play(report.best).expect("the engine's move is legal");
        }
    }
    digest
}
