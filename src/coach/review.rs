//! Going over a game: the chances at every move, the mistakes, and where it was lost.

use std::cmp::Reverse;

use super::short_win::{ShortWin, ShortWinSearch};
use super::{Assessment, Performance, Puzzle, Summary, Verdict};
use crate::engine::{Engine, Limit};
use crate::rules::{Outcome, Position, Record, Side};

/// A glance at every position fills the graph at once, and a study of each corrects it. Each is then
/// searched for a short win, and a close look at the worst moves makes sure of them.
const GLANCE_NODES: u64 = 5_000;
const STUDY_NODES: u64 = 120_000;
const CLOSE_LOOK_NODES: u64 = 500_000;
const CLOSE_LOOKS: usize = 3;
/// The search for a short win takes about as long as this many nodes, on average.
const SHORT_WIN_WORK: u64 = 1_000;

/// The least cost, in win chance, that can be a turning point.
const NOTICEABLE: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
struct Job {
    /// How many moves into the game the position lies.
    played: usize,
    task: Task,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Evaluate { nodes: u64 },
    FindShortWin,
}

impl Task {
    fn work(self) -> u64 {
        match self {
            Self::Evaluate { nodes } => nodes,
            Self::FindShortWin => SHORT_WIN_WORK,
        }
    }
}

/// The review of one game. It can be asked anything while it fills.
///
/// Moves are counted from 0, and position `n` is the one before move `n`.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    game: Record,
    positions: Vec<Position>,
    verdicts: Vec<Option<Verdict>>,
    short_wins: Vec<Option<ShortWin>>,
    /// Taken from the end, which runs each pass backwards through the game: what the engine
    /// remembers of later positions then helps it with earlier ones.
    jobs: Vec<Job>,
    searching: bool,
    short_win_search: Option<ShortWinSearch>,
    close_looks_left: usize,
    looked_closely: Vec<usize>,
    nodes_done: u64,
}

impl Review {
    pub(crate) fn new(game: &Record) -> Self {
        Self::in_passes(game, &[STUDY_NODES, GLANCE_NODES], CLOSE_LOOKS)
    }

    /// A hasty review, which still finds every short win that was passed up.
    pub(crate) fn skim(game: &Record) -> Self {
        Self::in_passes(game, &[4 * GLANCE_NODES], 0)
    }

    pub(super) fn in_passes(game: &Record, last_first: &[u64], close_looks: usize) -> Self {
        let mut positions = vec![Position::new(game.rules())];
        for &played in game.moves() {
            positions.push(positions[positions.len() - 1].after(played));
        }
        let open = positions.iter().take_while(|position| position.outcome().is_none()).count();
        let pass = |task| (0..open).map(move |played| Job { played, task });
        let evaluations = last_first.iter().map(|&nodes| Task::Evaluate { nodes });
        Self {
            game: game.clone(),
            verdicts: vec![None; positions.len()],
            short_wins: vec![None; positions.len()],
            positions,
            jobs: [Task::FindShortWin].into_iter().chain(evaluations).flat_map(pass).collect(),
            searching: false,
            short_win_search: None,
            close_looks_left: close_looks,
            looked_closely: Vec::new(),
            nodes_done: 0,
        }
    }

    /// Thinks for one of the engine's steps, and says whether the review is complete.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> bool {
        let Some(&Job { played, task }) = self.jobs.last() else { return true };
        let done = match task {
            Task::Evaluate { nodes } => self.evaluate(played, nodes, engine),
            Task::FindShortWin => self.find_short_win(played),
        };
        if done {
            self.nodes_done += task.work();
            self.jobs.pop();
            if self.jobs.is_empty() {
                self.plan_a_close_look();
            }
        }
        self.is_complete()
    }

    /// One step of the engine's search of a position. Says whether that has finished.
    fn evaluate(&mut self, played: usize, nodes: u64, engine: &mut Engine) -> bool {
        if self.verdicts[played].is_some_and(|verdict| verdict.is_final) {
            return true;
        }
        if !std::mem::replace(&mut self.searching, true) {
            engine.start(&self.positions[played], Limit::Nodes(nodes));
        }
        if engine.step() {
            self.verdicts[played] = engine.report().map(|report| Verdict::new(&report, nodes));
            self.searching = false;
        }
        !self.searching
    }

    /// One step of the search for a short win in a position. Says whether that has finished.
    fn find_short_win(&mut self, played: usize) -> bool {
        let Some(&chosen) = self.game.moves().get(played) else { return true };
        let start = || ShortWinSearch::new(&self.positions[played], chosen);
        let Some(found) = self.short_win_search.get_or_insert_with(start).step() else {
            return false;
        };
        (self.short_win_search, self.short_wins[played]) = (None, found);
        if let Some(win) = found {
            self.verdicts[played] = Some(Verdict::won(win));
            if win.first == chosen {
                self.verdicts[played + 1] = self.verdicts[played + 1].map(|next| next.lost_to(win));
            }
        }
        true
    }

    fn plan_a_close_look(&mut self) {
        let unseen = (0..self.len()).filter(|index| !self.looked_closely.contains(index));
        let worst = self.gravest(unseen).filter(|_| self.close_looks_left > 0);
        let Some(index) = worst else { return self.close_looks_left = 0 };
        self.close_looks_left -= 1;
        self.looked_closely.push(index);
        let open =
            [index, index + 1].into_iter().filter(|&n| self.positions[n].outcome().is_none());
        let task = Task::Evaluate { nodes: CLOSE_LOOK_NODES };
        self.jobs.extend(open.map(|played| Job { played, task }));
    }

    /// Something else has had the engine, so the position in hand is searched afresh.
    pub(crate) fn interrupt(&mut self) {
        self.searching = false;
    }

    /// Whether every position has had at least a glance.
    pub(crate) fn is_sketched(&self) -> bool {
        self.verdicts[0].is_some()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.jobs.is_empty()
    }

    /// From 0 to 1, and never going back.
    pub(crate) fn progress(&self) -> f32 {
        let planned: u64 = self.jobs.iter().map(|job| job.task.work()).sum();
        let left = planned + 2 * CLOSE_LOOK_NODES * self.close_looks_left as u64;
        1.0 - left as f32 / (self.nodes_done + left).max(1) as f32
    }

    pub(crate) fn game(&self) -> &Record {
        &self.game
    }

    /// The number of moves.
    pub(crate) fn len(&self) -> usize {
        self.game.moves().len()
    }

    pub(crate) fn position(&self, played: usize) -> &Position {
        &self.positions[played]
    }

    /// What `side` could expect to score after that many moves, with a draw as a half.
    pub(crate) fn chance(&self, side: Side, played: usize) -> Option<f32> {
        let position = &self.positions[played];
        let (whose, chance) = match position.outcome() {
            Some(Outcome::Won(winner)) => (winner, 1.0),
            Some(Outcome::Draw) => (side, 0.5),
            None => (position.turn(), self.verdicts[played]?.win_chance),
        };
        Some(if whose == side { chance } else { 1.0 - chance })
    }

    /// The win chance that a move threw away. The engine's own choice costs nothing.
    fn cost(&self, index: usize) -> Option<f32> {
        let mover = self.positions[index].turn();
        let drop = self.chance(mover, index)? - self.chance(mover, index + 1)?;
        Some(if self.verdicts[index]?.best == self.game.moves()[index] {
            0.0
        } else {
            drop.max(0.0)
        })
    }

    /// What there is to say of a move, once the positions on both sides of it have been seen.
    pub(crate) fn assess(&self, index: usize) -> Option<Assessment> {
        let played = *self.game.moves().get(index)?;
        let (before, after) = (self.verdicts[index]?, self.verdicts[index + 1]);
        let (cost, short_win) = (self.cost(index)?, self.short_wins[index]);
        Some(Assessment::new(&self.positions[index], played, cost, before, after, short_win))
    }

    /// If every move already lost by then, the mover's earlier move since which that has been so.
    pub(crate) fn lost_since(&self, index: usize) -> Option<usize> {
        let is_lost = |index: usize| self.verdicts[index].and_then(Verdict::loses_in).is_some();
        let mut own_moves = (0..=index).rev().step_by(2);
        own_moves.find(|&earlier| !is_lost(earlier)).filter(|&earlier| earlier < index)
    }

    /// How well each side played, once the review is complete.
    pub(crate) fn summary(&self) -> Option<Summary> {
        let performance = |side| {
            let moves: Vec<_> = self.moves_of(side).filter_map(|n| self.assess(n)).collect();
            Performance::over(&moves)
        };
        self.is_complete().then(|| Summary::new([Side::X, Side::O].map(performance)))
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = usize> + use<> {
        (side.index()..self.len()).step_by(2)
    }

    /// The move that did most to lose the game or, in a draw, to throw away a win.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        self.gravest(0..self.len())
    }

    /// A move weighs what it cost, and again as much of that as was never won back.
    fn gravest(&self, moves: impl Iterator<Item = usize>) -> Option<usize> {
        let weigh = |index: usize| {
            let mover = self.positions[index].turn();
            let won_anyway = self.game.position().outcome() == Some(Outcome::Won(mover));
            let cost = self.cost(index).filter(|&cost| cost >= NOTICEABLE && !won_anyway)?;
            let later = (index + 1..=self.len()).filter_map(|played| self.chance(mover, played));
            let lasting = self.chance(mover, index)? - later.fold(0.0, f32::max);
            Some((index, cost + lasting.max(0.0)))
        };
        moves.filter_map(weigh).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Every short win that a side other than Percival's passed up, the shortest last.
    pub(crate) fn missed_wins(&self, percival: Option<Side>) -> Vec<Puzzle> {
        let puzzle = |index| {
            Puzzle::from_own_game(&self.game.first(index), self.assess(index)?.passed_up?.moves)
        };
        let people = [Side::X, Side::O].into_iter().filter(|&side| Some(side) != percival);
        let mut puzzles: Vec<_> =
            people.flat_map(|side| self.moves_of(side)).filter_map(puzzle).collect();
        puzzles.sort_by_key(|puzzle| Reverse(puzzle.moves));
        puzzles
    }
}
