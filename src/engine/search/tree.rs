//! One pass of principal variation search, on an explicit stack so that it can pause anywhere.
//!
//! No move is ever left out: at worst it is reduced until its evaluation stands in for a search.
//! An evaluation is never a win or a loss, so those scores can only come from real proofs.

use super::frame::{Frame, NextStep, Probe};
use super::table::TranspositionTable;
use super::tuning;
use super::{Evaluate, LONGEST_LINE, SearchRequest};
use crate::engine::node::{Cell, Node};
use crate::engine::score::{LARGEST_ESTIMATE, Score};

pub(super) struct Tree<E> {
    pub(super) evaluator: E,
    pub(super) table: TranspositionTable,
    pub(super) nodes: u64,
    frames: Vec<Frame>,
    /// The frame being worked on.
    ply: usize,
    /// By side and cell: how well that move has lately looked, wherever it was tried.
    history: [[i16; 256]; 2],
    noise: Noise,
}

impl<E: Evaluate> Tree<E> {
    pub(super) fn new(evaluator: E) -> Self {
        let table = TranspositionTable::default();
        let (frames, history) = (Vec::new(), [[0; 256]; 2]);
        Self { evaluator, table, nodes: 0, frames, ply: 0, history, noise: Noise::default() }
    }

    pub(super) fn plant(&mut self, request: &SearchRequest) {
        let root = Node::new(request.position);
        self.frames.resize(LONGEST_LINE + 1, Frame::new(root));
        self.frames[0].node = root;
        self.evaluator.set_root(&root);
        self.table.begin_search();
        self.history = [[0; 256]; 2];
        self.nodes = 0;
        self.noise = Noise { size: request.noise, odd_seed: request.seed | 1 };
    }

    pub(super) fn root(&self) -> &Frame {
        &self.frames[0]
    }

    pub(super) fn begin_pass(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        first: Option<Cell>,
    ) {
        self.ply = 0;
        self.frames[0].open(depth, alpha, beta, first);
    }

    /// Does one small piece of work, and says whether the pass is over.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        let frame = &mut self.frames[self.ply];
        if frame.is_refuted() {
            return self.close();
        }
        if std::mem::take(&mut frame.retry) {
            self.send_probe();
            return false;
        }
        match frame.next {
            NextStep::Remembered(cell) => {
                frame.next = NextStep::Survey;
                frame.probe = Probe { cell, depth: frame.depth - 1, scout: false };
                frame.searched += 1;
                self.nodes += 1;
                self.send_probe();
            }
            NextStep::Survey => {
                frame.next = NextStep::Ranked;
                self.survey();
            }
            NextStep::Ranked => {
                let Some((cell, value)) = frame.surveyed.take_best() else {
                    return self.close();
                };
                let depth = tuning::depth_for(frame, value);
                if depth == 0 {
                    // The moves still waiting look no better, and would be reduced no less.
                    frame.record(cell, value, &[]);
                    return self.close();
                }
                frame.probe = Probe { cell, depth, scout: frame.searched > 0 };
                frame.searched += 1;
                self.send_probe();
            }
        }
        false
    }

    /// Evaluates the moves. At depth one that is the whole search, and it stops at a refutation.
    fn survey(&mut self) {
        let ply = self.ply;
        let (frame, Frame { node: child, .. }) = with_child(&mut self.frames, ply);
        let position = &frame.node.position;
        let history = &mut self.history[position.turn().index()];
        for board in position.playable().iter() {
            let taking = frame.node.taking(position.turn(), board);
            for square in position.empty_in(board).iter() {
                let cell = Cell::new(board, square);
                if Some(cell) != frame.remembered {
                    let (takes, frees) = (taking.contains(square), position.is_closed(square));
                    frame
                        .untried
                        .push(cell, tuning::quick_rank(history[cell.index()], takes, frees));
                }
            }
        }

        let convincing = tuning::convincing(frame);
        while let Some((cell, _)) = frame.untried.take_best() {
            self.nodes += 1;
            child.follow(&frame.node, cell);
            let (least, most) = child.bounds(ply + 1);
            if least == most {
                frame.record(cell, -least, child.winning_move().as_slice());
            } else {
                let estimate = self.evaluator.evaluate(ply, &frame.node, child, cell.board());
                let value = -within(estimate + self.noise.of(child), least, most);
                tuning::learn(&mut history[cell.index()], value - frame.alpha);
                if frame.depth == 1 || value >= convincing {
                    frame.record(cell, value, &[]);
                } else {
                    frame.surveyed.push(cell, value);
                }
            }
            if frame.is_refuted() {
                return;
            }
        }
    }

    /// Starts on the current frame's probe: either its answer is known, or it gets a frame.
    fn send_probe(&mut self) {
        let ply = self.ply + 1;
        let (parent, frame) = with_child(&mut self.frames, self.ply);
        let Probe { cell, depth, scout } = parent.probe;
        let (alpha, beta) = (if scout { -parent.alpha - 1 } else { -parent.beta }, -parent.alpha);
        frame.node.follow(&parent.node, cell);
        frame.line.clear();

        let (least, most) = frame.node.bounds(ply);
        if least == most {
            return parent.record(cell, -least, frame.node.winning_move().as_slice());
        }
        if least >= beta || most <= alpha {
            return self.receive(if least >= beta { least } else { most });
        }
        if depth == 0 {
            let estimate =
                self.evaluator.evaluate(ply - 1, &parent.node, &frame.node, cell.board());
            let noisy = estimate + self.noise.of(&frame.node);
            return self.receive(within(noisy, least, most));
        }

        let empties = i32::from(frame.node.empties);
        let depth = depth.min(empties);
        let worth_a_look = depth >= tuning::SHALLOWEST_STORED;
        let found = worth_a_look.then(|| self.table.find(frame.node.key(), ply)).flatten();
        if let Some(found) = found {
            let decides = found.falls_outside(alpha, beta);
            // Any proof will do, until the time comes to find the shortest.
            if decides && found.depth >= depth || found.is_proof() && (decides || depth < empties) {
                return self.receive(found.score);
            }
        }
        frame.open(depth, alpha, beta, found.map(|found| found.best));
        self.evaluator.descend(ply - 1, &parent.node, &frame.node, cell.board());
        self.ply = ply;
    }

    /// Hands the current frame the answer to its probe, which is from the opponent's view.
    #[inline]
    fn receive(&mut self, answer: Score) {
        let (frame, child) = with_child(&mut self.frames, self.ply);
        let (score, probe) = (-answer, &mut frame.probe);
        if score > frame.alpha && probe.depth < frame.depth - 1 {
            (probe.depth, frame.retry) = (frame.depth - 1, true);
        } else if score > frame.alpha && score < frame.beta && probe.scout {
            (probe.scout, frame.retry) = (false, true);
        } else {
            frame.record(frame.probe.cell, score, child.line.cells());
        }
    }

    /// Leaves the current frame, and says whether it was the root.
    fn close(&mut self) -> bool {
        let frame = &self.frames[self.ply];
        let finding = frame.finding();
        if frame.depth >= tuning::SHALLOWEST_STORED {
            self.table.store(frame.node.key(), self.ply, finding);
        }
        if self.ply == 0 {
            return true;
        }
        self.ply -= 1;
        self.receive(finding.score);
        false
    }
}

#[inline]
fn with_child(frames: &mut [Frame], ply: usize) -> (&mut Frame, &mut Frame) {
    let [frame, child, ..] = &mut frames[ply..] else {
        unreachable!("there is a frame for every move of the longest game");
    };
    (frame, child)
}

/// A small error, fixed for each position and seed, which is what varies Percival's play.
#[derive(Default)]
struct Noise {
    size: Score,
    odd_seed: u64,
}

impl Noise {
    #[inline]
    fn of(&self, node: &Node) -> Score {
        (i32::from((node.key().wrapping_mul(self.odd_seed) >> 56) as i8) * self.size) >> 7
    }
}

/// Keeps an estimate inside what is known for sure, and well away from wins and losses.
#[inline]
fn within(estimate: Score, least: Score, most: Score) -> Score {
    estimate.min(most.min(LARGEST_ESTIMATE)).max(least.max(-LARGEST_ESTIMATE))
}
