//! A verdict on every legal move of an ultimate position. Each move gets a search of its own, in
//! rounds that grow, so rough figures come at once and then sharpen.

use super::search::{SearchRequest, Think};
use super::symmetry::Symmetry;
use super::{FULL_STRENGTH_TABLE, Proof, Report, score};
use crate::rules::{Move, Outcome, Position};

const FIRST_ROUND_NODES: u64 = 100;
const GROWTH: u64 = 4;

pub(super) struct Analysis {
    position: Position,
    /// One move from each set of mirror images.
    candidates: Vec<Candidate>,
    /// The candidate being searched; past the last, the analysis has settled.
    current: usize,
    nodes_a_move: u64,
    nodes_left: u64,
}

struct Candidate {
    first: Move,
    report: Option<Report>,
    solved: bool,
}

impl Analysis {
    /// However small `nodes` is, every move and every reply to it is looked at once.
    pub(super) fn start(position: Position, nodes: u64, search: &mut dyn Think) -> Self {
        let symmetries: Vec<_> = Symmetry::all_of(position).collect();
        let is_first_image = |legal: &Move| symmetries.iter().all(|it| it.image(*legal) >= *legal);
        let candidate = |first| {
            let ending = position.after(first).outcome().map(|outcome| match outcome {
                Outcome::Won(side) if side == position.turn() => score::win_at(1),
                Outcome::Won(_) => score::loss_at(1),
                Outcome::Draw => score::DRAW,
            });
            let report = ending.and_then(|score| Report::new(vec![first], score, true, 1));
            Candidate { first, solved: report.is_some(), report }
        };
        let candidates = position.legal_moves().filter(is_first_image).map(candidate).collect();
        let mut analysis =
            Self { position, candidates, current: 0, nodes_a_move: 0, nodes_left: nodes };
        analysis.nodes_a_move = FIRST_ROUND_NODES.min(analysis.even_share());
        analysis.search_from(0, search);
        analysis
    }

    /// Says whether the figures have settled.
    pub(super) fn step(&mut self, search: &mut dyn Think) -> bool {
        if self.current < self.candidates.len() && search.step() {
            self.take_report(search);
            self.search_from(self.current + 1, search);
            if self.current == self.candidates.len() {
                self.begin_round(search);
            }
        }
        self.current == self.candidates.len()
    }

    /// Best first. Empty until every move has a figure.
    pub(super) fn reports(&self) -> Vec<Report> {
        let mut reports = Vec::<Report>::new();
        for symmetry in Symmetry::all_of(self.position) {
            for candidate in &self.candidates {
                let Some(report) = &candidate.report else { return Vec::new() };
                let best = symmetry.image(candidate.first);
                if reports.iter().all(|known| known.best != best) {
                    let line = report.line.iter().map(|&step| symmetry.image(step)).collect();
                    reports.push(Report { best, line, ..*report });
                }
            }
        }
        Report::sort_best_first(&mut reports);
        reports
    }

    fn take_report(&mut self, search: &dyn Think) {
        let candidate = &mut self.candidates[self.current];
        let Some(reply) = search.report() else { return };
        self.nodes_left = self.nodes_left.saturating_sub(reply.nodes);
        candidate.solved = search.is_solved();
        // The table may have dropped a proof that an earlier round found.
        if reply.proof.is_some() || candidate.report.as_ref().is_none_or(|old| old.proof.is_none())
        {
            candidate.report = Some(preceded_by(candidate.first, reply));
        }
    }

    fn begin_round(&mut self, search: &mut dyn Think) {
        let (share, grown) = (self.even_share(), self.nodes_a_move.saturating_mul(GROWTH));
        if share > self.nodes_a_move {
            // The last round takes all that is left.
            self.nodes_a_move = if share / GROWTH < grown { share } else { grown };
            self.search_from(0, search);
        }
    }

    fn even_share(&self) -> u64 {
        let unsolved = self.candidates.iter().filter(|candidate| !candidate.solved).count();
        self.nodes_left.checked_div(unsolved as u64).unwrap_or(0)
    }

    /// Starts on the next unsolved candidate of this round, if there is one.
    fn search_from(&mut self, index: usize, search: &mut dyn Think) {
        let solved = self.candidates[index..].iter().take_while(|candidate| candidate.solved);
        self.current = index + solved.count();
        if let Some(candidate) = self.candidates.get(self.current) {
            search.start(SearchRequest {
                position: self.position.after(candidate.first),
                nodes: self.nodes_a_move,
                noise: 0,
                seed: 0,
                table_bits: FULL_STRENGTH_TABLE,
            });
        }
    }
}

/// The report on a move, made from the opponent's report on the position after it.
fn preceded_by(first: Move, reply: Report) -> Report {
    let proof = reply.proof.map(|proof| match proof {
        Proof::Win { plies } => Proof::Loss { plies: plies + 1 },
        Proof::Loss { plies } => Proof::Win { plies: plies + 1 },
        Proof::Draw => Proof::Draw,
    });
    let line = std::iter::once(first).chain(reply.line).collect();
    Report { best: first, nodes: reply.nodes, win_chance: 1.0 - reply.win_chance, proof, line }
}
