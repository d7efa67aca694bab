//! The two published engines that ours is measured against.

use ai_ultimate_tictactoe as ai;
use anyhow::{Context, Result, ensure};
use board_game::ai::mcts::MCTSBot;
use board_game::board::Board;
use board_game::games::sttt::{Coord, STTTBoard};
use cattail::rules::{Move, Record, Rules, Square};
use fastrand::Rng;
use rand::{SeedableRng, rngs::SmallRng};

use super::{Budget, Player};
use crate::cpu;

const EXPLORATION: f32 = 0.6;
/// A first guess at nodes a second, low enough for either peer.
const CAUTIOUS_RATE: f64 = 300_000.0;

/// A board and a square, each from zero.
type Indices = (u8, u8);

pub trait Peer {
    fn new_game(&mut self) {}

    /// Its move, and how many of the `nodes` it used: fewer once it has solved the position.
    fn search(&mut self, moves: &[Indices], nodes: u64, seed: u64) -> Result<(Indices, u64)>;
}

pub struct BoardGame;

impl Peer for BoardGame {
    fn search(&mut self, moves: &[Indices], nodes: u64, seed: u64) -> Result<(Indices, u64)> {
        let mut position = STTTBoard::default();
        for &(board, square) in moves {
            position.play(Coord::from_oo(board, square)).ok().context("the peer refused a move")?;
        }
        // This is all that `select_move` does, and the tree also tells how many iterations ran.
        let tree =
            MCTSBot::new(nodes, EXPLORATION, SmallRng::seed_from_u64(seed)).build_tree(&position);
        let best = tree.best_move();
        Ok(((best.om(), best.os()), tree[0].visits as u64))
    }
}

#[derive(Default)]
pub struct AiUltimate(ai::Searcher);

impl Peer for AiUltimate {
    fn new_game(&mut self) {
        self.0 = ai::Searcher::new();
    }

    fn search(&mut self, moves: &[Indices], nodes: u64, _seed: u64) -> Result<(Indices, u64)> {
        let moves: Vec<_> =
            moves.iter().map(|&(board, square)| ai::Move::new(board, square)).collect();
        let options = ai::SearchOptions { max_depth: 64, node_limit: nodes, soft_time_ms: 0 };
        let report = self.0.search(ai::Position::from_moves(&moves)?, options);
        let best = report.best_move.context("the peer found no move")?;
        Ok(((best.board(), best.cell()), report.nodes))
    }
}

/// Neither peer can be limited by processor time, so this turns time into nodes at the rate of the
/// last search, and settles any difference on the next move.
pub struct Paced<P> {
    peer: P,
    nodes_a_second: f64,
    seconds_owed: f64,
}

impl<P> Paced<P> {
    pub fn new(peer: P) -> Self {
        Self { peer, nodes_a_second: CAUTIOUS_RATE, seconds_owed: 0.0 }
    }
}

impl<P: Peer> Player for Paced<P> {
    fn new_game(&mut self) {
        self.peer.new_game();
        (self.nodes_a_second, self.seconds_owed) = (CAUTIOUS_RATE, 0.0);
    }

    fn choose(&mut self, game: &Record, budget: Budget, rng: &mut Rng) -> Result<(Move, u64)> {
        ensure!(game.position().rules() == Rules::Standard, "this engine plays only standard");
        let indices =
            |played: &Move| Some((played.board()?.index() as u8, played.square().index() as u8));
        let moves: Vec<_> = game.moves().iter().filter_map(indices).collect();
        let (nodes, seconds) = match budget {
            Budget::Nodes(nodes) => (nodes, None),
            Budget::Time(time) => {
                let seconds = time.as_secs_f64() + self.seconds_owed.max(-time.as_secs_f64() / 2.0);
                ((seconds * self.nodes_a_second) as u64, Some(seconds))
            }
        };

        let (found, time) = cpu::timed(|| self.peer.search(&moves, nodes.max(1), rng.u64(..)));
        let ((board, square), used) = found?;
        self.seconds_owed = 0.0;
        if let Some(seconds) = seconds.filter(|_| used >= nodes) {
            self.nodes_a_second = used as f64 / time.as_secs_f64();
            self.seconds_owed = seconds - time.as_secs_f64();
        }
        Ok((
            Move::ultimate(Square::ALL[usize::from(board)], Square::ALL[usize::from(square)]),
            used,
        ))
    }
}
