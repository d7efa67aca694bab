//! The engine through its public interface, seeded and limited by nodes.

use std::collections::{HashMap, HashSet};

use cattail::engine::{Engine, Level, Limit, Proof, Report, Rung};
use cattail::rules::{Move, Outcome, Position, Record, Rules, Square};
use fastrand::Rng;

fn think(engine: &mut Engine, position: &Position, limit: Limit) -> Report {
    engine.start(position, limit);
    while !engine.step() {}
    engine.report().unwrap()
}

fn after(mut position: Position, legal: Move) -> Position {
    position.play(legal).unwrap();
    position
}

fn position(game: &str) -> Position {
    *game.parse::<Record>().unwrap().position()
}

/// Every unfinished position of a game of random moves.
fn random_game(rules: Rules, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| {
        let chosen = rng.choice(position.legal_moves().collect::<Vec<_>>())?;
        Some(after(*position, chosen)).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(Position::new(rules)), next).collect()
}

fn open_squares(position: &Position) -> usize {
    let open = Square::ALL.into_iter().filter(|&board| !position.is_closed(board));
    let squares = open.flat_map(|board| Square::ALL.map(|square| Move::ultimate(board, square)));
    squares.filter(|&at| position.mark(at).is_none()).count()
}

/// Plain minimax to the end of the game: 100 less the plies to a win, or minus that to a loss.
#[derive(Default)]
struct BruteForce(HashMap<Position, i32>);

impl BruteForce {
    fn value(&mut self, position: Position) -> i32 {
        match (position.outcome(), self.0.get(&position)) {
            (Some(Outcome::Draw), _) => 0,
            (Some(Outcome::Won(side)), _) if side == position.turn() => 100,
            (Some(Outcome::Won(_)), _) => -100,
            (None, Some(&known)) => known,
            (None, None) => {
                let best = position
                    .legal_moves()
                    .map(|legal| self.value_of(position, legal))
                    .max()
                    .unwrap();
                self.0.insert(position, best);
                best
            }
        }
    }

    fn value_of(&mut self, position: Position, legal: Move) -> i32 {
        let value = -self.value(after(position, legal));
        value - value.signum()
    }
}

fn value(proof: Proof) -> i32 {
    match proof {
        Proof::Win { plies } => 100 - i32::from(plies),
        Proof::Loss { plies } => i32::from(plies) - 100,
        Proof::Draw => 0,
    }
}

/// Endgames of random games, each with a few positions in the order they arose.
fn endgames(rules: Rules, count: usize) -> impl Iterator<Item = Vec<Position>> {
    let mut rng = Rng::with_seed(11);
    let games = std::iter::repeat_with(move || {
        let mut game = random_game(rules, &mut rng);
        game.retain(|position| !rules.is_ultimate() || open_squares(position) <= 12);
        game
    });
    games.filter(|game| !game.is_empty()).take(count)
}

#[test]
fn endgames_equal_brute_force_to_the_ply_under_each_rule_set() {
    let mut engine = Engine::new(1);
    for &rules in Rules::ALL {
        let mut results = HashSet::new();
        for game in endgames(rules, 40) {
            let mut truth = BruteForce::default();
            for position in game {
                let report = think(&mut engine, &position, Limit::Nodes(10_000_000));
                let expected = truth.value(position);
                assert_eq!(report.proof.map(value), Some(expected), "{position:?}");
                assert_eq!(truth.value_of(position, report.best), expected, "{position:?}");
                if expected != 0 {
                    let end = report.line.iter().copied().fold(position, after);
                    assert!(end.outcome().is_some(), "the line stops short in {position:?}");
                    assert_eq!(report.line.len() as i32, 100 - expected.abs());
                }
                results.insert(expected.signum());
            }
        }
        assert_eq!(results.len(), 3, "{rules} should show wins, draws and losses");
    }
}

#[test]
fn a_proof_reported_by_an_unfinished_search_is_still_true() {
    let mut engine = Engine::new(2);
    let mut proofs = 0;
    for &rules in Rules::ULTIMATE {
        for game in endgames(rules, 30) {
            let mut truth = BruteForce::default();
            for (position, nodes) in
                game.iter().flat_map(|&at| [90, 120, 200, 500].map(|nodes| (at, nodes)))
            {
                let report = think(&mut engine, &position, Limit::Nodes(nodes));
                let Some(claimed) = report.proof.map(value) else { continue };
                let actual = match claimed {
                    0.. => truth.value_of(position, report.best),
                    _ => truth.value(position),
                };
                assert_eq!(claimed.signum(), truth.value(position).signum(), "{position:?}");
                assert!(
                    claimed.signum() == actual.signum() && claimed.abs() <= actual.abs(),
                    "{position:?}"
                );
                proofs += 1;
            }
        }
    }
    assert!(proofs > 300, "only {proofs} proofs were checked");
}

#[test]
fn every_level_takes_a_game_winning_move() {
    let (mut engine, mut rng) = (Engine::new(3), Rng::with_seed(3));
    for &rules in Rules::ALL {
        let wins =
            |at: &Position, legal| after(*at, legal).outcome() == Some(Outcome::Won(at.turn()));
        let positions = std::iter::repeat_with(|| random_game(rules, &mut rng)).flatten();
        for position in
            positions.filter(|at| at.legal_moves().any(|legal| wins(at, legal))).take(150)
        {
            for level in Level::ALL {
                let report = think(&mut engine, &position, Limit::Level(level));
                assert!(wins(&position, report.best), "{level} in {position:?}");
            }
        }
    }
}

#[test]
fn reports_are_legal_and_within_their_limit() {
    let (mut engine, mut rng) = (Engine::new(4), Rng::with_seed(4));
    for &rules in Rules::ALL {
        for position in random_game(rules, &mut rng) {
            for nodes in [0, 1, 100, 3000] {
                let report = think(&mut engine, &position, Limit::Nodes(nodes));
                assert!(report.nodes <= nodes.max(position.perft(1)));
                assert!((0.0..=1.0).contains(&report.win_chance));
                assert_eq!(report.line[0], report.best);
                report.line.into_iter().fold(position, after);
            }
        }
    }
}

fn self_play(rules: Rules, seed: u64, limit: Limit) -> Vec<Move> {
    let (mut engine, mut game) = (Engine::new(seed), Record::new(rules));
    while game.position().outcome().is_none() {
        game.play(think(&mut engine, game.position(), limit).best).unwrap();
    }
    game.moves().to_vec()
}

#[test]
fn ten_seeds_give_ten_games_and_one_seed_gives_one() {
    for limit in [Limit::Level(Level::Gentle), Limit::Level(Level::Steady), Limit::Nodes(3000)] {
        let games: HashSet<_> =
            (0..10).map(|seed| self_play(Rules::Standard, seed, limit)).collect();
        assert_eq!(games.len(), 10, "{limit:?}");
        assert!(games.contains(&self_play(Rules::Standard, 4, limit)), "{limit:?}");
    }
}

#[test]
fn every_lower_rung_varies_its_play() {
    for rules in [Rules::Classic, Rules::Standard] {
        for rung in Rung::all(rules).filter(|&rung| rung < Rung::top(rules)) {
            let games: HashSet<_> =
                (0..3).map(|seed| self_play(rules, seed, Limit::Rung(rung))).collect();
            assert!(games.len() > 1, "rung {rung} of {rules}");
        }
    }
}

#[test]
fn a_deep_search_beforehand_does_not_help_a_lower_rung() {
    let position = position("standard 55 53 35 57 75 51 15 54 46");
    for rung in Rung::all(Rules::Standard).rev().skip(1) {
        let [after_a_glance, after_study] = [1, 40_000].map(|nodes| {
            let mut engine = Engine::new(9);
            think(&mut engine, &position, Limit::Nodes(nodes));
            think(&mut engine, &position, Limit::Rung(rung))
        });
        assert_eq!(after_a_glance, after_study, "rung {rung}");
    }
}

#[test]
fn every_level_varies_its_classic_play() {
    for limit in Level::ALL.map(Limit::Level) {
        let games: HashSet<_> =
            (0..20).map(|seed| self_play(Rules::Classic, seed, limit)).collect();
        assert!(games.len() >= 8, "{limit:?} played only {} different games", games.len());
    }
}

#[test]
fn classic_steady_always_blocks_but_can_be_forked() {
    let mut engine = Engine::new(5);
    let mut replies = |game| -> HashSet<String> {
        let mut reply =
            || think(&mut engine, &position(game), Limit::Level(Level::Steady)).best.to_string();
        (0..50).map(|_| reply()).collect()
    };
    assert_eq!(replies("classic 1 5 2"), HashSet::from(["3".to_owned()]));
    assert!(replies("classic 1 5 9").contains("3"), "a corner here walks into a fork");
}

#[test]
fn classic_sharp_opens_in_a_corner_where_only_one_reply_holds() {
    let mut engine = Engine::new(6);
    let mut opening =
        || think(&mut engine, &position("classic"), Limit::Level(Level::Sharp)).best.to_string();
    let openings: HashSet<_> = (0..50).map(|_| opening()).collect();
    assert_eq!(openings, ["1", "3", "7", "9"].map(String::from).into());
}

#[test]
fn starting_again_drops_the_search_in_progress() {
    let mut engine = Engine::new(7);
    engine.start(&position("standard 55"), Limit::Level(Level::Sharp));
    while engine.report().is_none() {
        engine.step();
    }
    engine.start(&position("standard 51"), Limit::Nodes(500));
    assert_eq!(engine.report(), None);
    while !engine.step() {}
    assert_eq!(engine.report().unwrap().best.board(), Square::from_digit(1));
}

#[test]
fn a_finished_game_has_no_report() {
    let mut engine = Engine::new(8);
    engine.start(&position("classic 1 4 2 5 3"), Limit::Level(Level::Sharp));
    assert!(engine.step());
    assert_eq!(engine.report(), None);
}
