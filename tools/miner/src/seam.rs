//! Self-play, and what makes one of its positions a puzzle.

use cattail::engine::{Engine, Limit, Proof, Report};
use cattail::rules::{Move, Outcome, Position, Record, Rules};
use fastrand::Rng;

use crate::identity;

const RANDOM_OPENING: usize = 3;
const SELF_PLAY_NODES: u64 = 4_000;
/// Good play seldom leaves a short win hanging on one move, so endings are replayed with slips.
const ENDINGS: usize = 8;
const ENDING_LENGTH: usize = 14;
const CARELESS_PERCENT: u32 = 20;
/// Far less than the game allows itself, so that it can always refute a wrong first move.
const PROOF_NODES: u64 = 50_000;
/// With fewer moves to choose from, guessing would do.
const FEWEST_CHOICES: usize = 4;

pub struct Puzzle {
    pub id: u32,
    pub game: Record,
    /// The winner's own moves in the shortest win.
    pub moves: u8,
    /// The nodes that an engine with no memory takes to prove that, plus the legal moves.
    pub effort: u64,
}

pub struct Seam {
    engine: Engine,
    rng: Rng,
}

impl Seam {
    pub fn new(seed: u64) -> Self {
        Self { engine: Engine::new(seed), rng: Rng::with_seed(seed) }
    }

    /// Plays a game and several other endings to it, and takes at most one puzzle from them all.
    pub fn dig(&mut self, rules: Rules, wanted: &[usize; 5]) -> Option<Puzzle> {
        let history = self.self_play(Record::new(rules), 0);
        let (fork, _) = &history[history.len().saturating_sub(ENDING_LENGTH)];
        (0..ENDINGS).find_map(|_| {
            let ending = self.self_play(fork.clone(), CARELESS_PERCENT);
            ending.into_iter().find_map(|(game, glance)| self.assay(game, &glance, wanted))
        })
    }

    /// Plays on, and returns the game before each move with what the engine made of it.
    fn self_play(&mut self, mut game: Record, careless_percent: u32) -> Vec<(Record, Report)> {
        let mut history = Vec::new();
        while let Some(report) = think(&mut self.engine, game.position(), SELF_PLAY_NODES) {
            let careless =
                game.moves().len() < RANDOM_OPENING || self.rng.u32(..100) < careless_percent;
            let random = self.rng.choice(game.position().legal_moves().collect::<Vec<_>>());
            let chosen = random.filter(|_| careless).unwrap_or(report.best);
            history.push((game.clone(), report));
            game.play(chosen).expect("the move is one of the legal ones");
        }
        history
    }

    fn assay(&mut self, game: Record, glance: &Report, wanted: &[usize; 5]) -> Option<Puzzle> {
        let (best, moves) = shortest_win(glance)?;
        let is_wanted = wanted.get(usize::from(moves) - 1).is_some_and(|&count| count > 0);
        (is_wanted && self.is_only_win(game.position(), best)).then_some(())?;

        let afresh = think(&mut Engine::new(0), game.position(), PROOF_NODES)?;
        (shortest_win(&afresh)? == (best, moves)).then_some(())?;
        let effort = afresh.nodes + game.position().perft(1);
        Some(Puzzle { id: identity::id(game.position()), game, moves, effort })
    }

    /// Whether there is a real choice, and every move but `best` is proven not to win.
    fn is_only_win(&mut self, position: &Position, best: Move) -> bool {
        let fails = |other: Move| {
            let mut after = *position;
            after.play(other).expect("the move is one of the legal ones");
            match think(&mut self.engine, &after, PROOF_NODES) {
                Some(report) => matches!(report.proof, Some(Proof::Win { .. } | Proof::Draw)),
                None => after.outcome() != Some(Outcome::Won(position.turn())),
            }
        };
        position.legal_moves().count() >= FEWEST_CHOICES
            && position.legal_moves().filter(|&other| other != best).all(fails)
    }
}

fn think(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Report> {
    engine.start(position, Limit::Nodes(nodes));
    while !engine.step() {}
    engine.report()
}

/// The winning move and the length of the win, which is exact if the search ended well in time.
fn shortest_win(report: &Report) -> Option<(Move, u8)> {
    let Proof::Win { plies } = report.proof? else { return None };
    (report.nodes < PROOF_NODES / 2).then_some((report.best, plies / 2 + 1))
}
