//! One pass of principal variation search, on an explicit stack so that it can pause anywhere.
//!
//! No move is ever left out: at worst it is reduced until its evaluation stands in for a search.
//! An evaluation is never a win or a loss, so those scores can only come from real proofs.

use super::frame::{Frame, Probe, Stage};
use super::table::Table;
use super::tuning;
use super::{Brief, Evaluate, LONGEST_LINE};
use crate::engine::node::{Cell, Node};
use crate::engine::score::{LARGEST_ESTIMATE, Score};

pub(super) struct Tree<E> {
    pub(super) evaluator: E,
    pub(super) table: Table,
    pub(super) nodes: u64,
    frames: Vec<Frame>,
    /// The frame being worked on.
    ply: usize,
    /// By side and cell: how often that move has lately refuted the one before it.
    history: [[i16; 256]; 2],
    blur: i32,
    blur_seed: u64,
}

impl<E: Evaluate> Tree<E> {
    pub(super) fn new(evaluator: E, table: Table) -> Self {
        let (frames, history) = (Vec::new(), [[0; 256]; 2]);
        Self { evaluator, table, nodes: 0, frames, ply: 0, history, blur: 0, blur_seed: 0 }
    }

    pub(super) fn plant(&mut self, brief: &Brief) {
        let root = Node::new(brief.position);
        self.frames.resize(LONGEST_LINE + 1, Frame::new(root));
        self.frames[0].node = root;
        self.evaluator.set_root(&root);
        self.table.begin_search();
        self.history = [[0; 256]; 2];
        (self.nodes, self.blur, self.blur_seed) = (0, brief.blur, brief.seed | 1);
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
        match frame.stage {
            Stage::Remembered(cell) => {
                frame.stage = Stage::Survey;
                frame.probe = Probe { cell, depth: frame.depth - 1, scout: false };
                frame.searched += 1;
                self.nodes += 1;
                self.send_probe();
            }
            Stage::Survey => {
                frame.stage = Stage::Ranked;
                self.survey();
            }
            Stage::Ranked => {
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
        let frame = &mut self.frames[ply];
        let node = frame.node;
        let side = node.position.turn();
        for board in node.position.playable().iter() {
            let taking = node.taking(side, board);
            for square in node.position.empty_in(board).iter() {
                let cell = Cell::new(board, square);
                if Some(cell) != frame.remembered {
                    let history = self.history[side.index()][cell.index()].into();
                    let frees = node.position.is_closed(square);
                    frame
                        .untried
                        .push(cell, tuning::hunch(history, taking.contains(square), frees));
                }
            }
        }
        while let Some((cell, _)) = frame.untried.take_best() {
            self.nodes += 1;
            let child = node.after(cell);
            let (least, most) = child.bounds(ply + 1);
            if least == most {
                frame.record(cell, -least, child.winning_move().as_slice());
            } else {
                let estimate = self.evaluator.evaluate(ply, &node, &child, cell.board());
                let blur = blur(&child, self.blur_seed, self.blur);
                let value = -within(estimate + blur, least, most);
                match frame.depth {
                    1 => frame.record(cell, value, &[]),
                    _ => frame.surveyed.push(cell, value),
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
        let [parent, frame, ..] = &mut self.frames[ply - 1..] else {
            unreachable!("there is a frame for every move of the longest game");
        };
        let Probe { cell, depth, scout } = parent.probe;
        let (alpha, beta) = (if scout { -parent.alpha - 1 } else { -parent.beta }, -parent.alpha);
        frame.node = parent.node.after(cell);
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
            let blur = blur(&frame.node, self.blur_seed, self.blur);
            return self.receive(within(estimate + blur, least, most));
        }

        let empties = i32::from(frame.node.empties);
        let depth = depth.min(empties);
        let found = self.table.find(frame.node.key(), ply);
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
        let [frame, child, ..] = &mut self.frames[self.ply..] else {
            unreachable!("there is a frame for every move of the longest game");
        };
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
        self.table.store(frame.node.key(), self.ply, finding);
        let history = &mut self.history[frame.node.position.turn().index()][finding.best.index()];
        if frame.is_refuted() {
            *history = tuning::rewarded(*history);
        }
        if self.ply == 0 {
            return true;
        }
        self.ply -= 1;
        self.receive(finding.score);
        false
    }
}

/// A small error, fixed for each position and seed, which is what varies Percival's play.
#[inline]
fn blur(node: &Node, seed: u64, size: i32) -> Score {
    (i32::from((node.key().wrapping_mul(seed) >> 56) as i8) * size) >> 7
}

/// Keeps an estimate inside what is known for sure, and well away from wins and losses.
#[inline]
fn within(estimate: Score, least: Score, most: Score) -> Score {
    estimate.min(most.min(LARGEST_ESTIMATE)).max(least.max(-LARGEST_ESTIMATE))
}
