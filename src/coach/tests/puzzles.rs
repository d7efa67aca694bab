use std::collections::HashSet;

use fastrand::Rng;

use super::plain::{EMPTY, Plain};
use super::prover::Prover;
use crate::coach::{Allowed, Judge, Judgement, LENGTHS, Puzzle};
use crate::engine::Engine;
use crate::rules::{Move, Outcome, Record};

fn prove(puzzle: &Puzzle) {
    let (game, plies) = (puzzle.game(), 2 * puzzle.moves - 1);
    let mut prover = Prover::of_win(Plain::of(&game).mover);
    assert!(!prover.proves(&game, plies - 1), "there is a shorter win: {puzzle:?}");
    assert!(prover.proves(&game, plies), "there is no such win: {puzzle:?}");
}

#[test]
fn every_puzzle_is_proven_again_without_the_engine() {
    Puzzle::collection().iter().for_each(prove);
}

#[test]
fn the_collection_is_large_and_goes_from_short_wins_to_long() {
    let collection = Puzzle::collection();
    assert!(collection.iter().filter(|puzzle| puzzle.game().rules().is_ultimate()).count() >= 500);
    assert!(collection.is_sorted_by_key(|puzzle| puzzle.moves));
    let lengths: HashSet<u8> = collection.iter().map(|puzzle| puzzle.moves).collect();
    assert_eq!(lengths, LENGTHS.collect());
    let ids: HashSet<&str> = collection.iter().map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(ids.len(), collection.len());
}

#[test]
fn no_puzzle_is_another_turned_or_mirrored() {
    const TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
    const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
    let mut seen = HashSet::new();
    for puzzle in Puzzle::collection() {
        let plain = Plain::of(&puzzle.game());
        // Classic's one board goes to the centre, where turning leaves it.
        let mut cells = plain.cells;
        if !plain.rules.is_ultimate() {
            cells = [[EMPTY; 9]; 9];
            cells[4] = plain.cells[0];
        }
        assert!(!seen.contains(&cells), "{puzzle:?}");
        for order in [TURN, TURN, TURN, MIRROR, TURN, TURN, TURN, MIRROR] {
            seen.insert(cells);
            cells = order.map(|board| order.map(|square| cells[board][square]));
        }
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_a_year() {
    let year: HashSet<_> = (u32::MAX - 365..=u32::MAX).map(|day| &Puzzle::daily(day).id).collect();
    assert_eq!(year.len(), 366);
}

fn judge(game: &Record, tried: Move, engine: &mut Engine) -> Judgement {
    let mut judge = Judge::new(&game.position().after(tried));
    std::iter::repeat_with(|| judge.step(engine)).find_map(|judgement| judgement).unwrap()
}

#[test]
fn every_winning_move_is_accepted_and_every_other_refuted() {
    let game: Record = "classic 1 2".parse().unwrap();
    let mut engine = Engine::new(1);
    let wins =
        |&tried: &Move| matches!(judge(&game, tried, &mut engine), Judgement::Winning { .. });
    let accepted: Vec<_> =
        game.position().legal_moves().filter(wins).map(|m| m.to_string()).collect();
    assert_eq!(accepted, ["4", "5", "7"]);

    let refuted = Judgement::Refuted { refutation: "5".parse().ok(), allowed: Allowed::Draw };
    assert_eq!(judge(&game, "3".parse().unwrap(), &mut engine), refuted);
}

#[test]
fn sampled_puzzles_play_out_in_their_length_and_wrong_moves_are_truly_refuted() {
    let mut engine = Engine::new(1);
    for puzzle in Rng::with_seed(8).choose_multiple(Puzzle::collection().iter(), 12) {
        let mut game = puzzle.game();
        let (solver, rival) = (game.position().turn(), Plain::of(&game).waiter());
        for turn in 0..puzzle.moves {
            let mut quickest = Vec::new();
            for tried in game.position().legal_moves() {
                match judge(&game, tried, &mut engine) {
                    Judgement::Solved => quickest.push((0, vec![tried])),
                    Judgement::Winning { defence, moves_left } => {
                        quickest.push((moves_left, vec![tried, defence]))
                    }
                    Judgement::Refuted {
                        refutation: Some(reply),
                        allowed: Allowed::Win(moves @ ..=4),
                    } => {
                        let refuted: Record = format!("{game} {tried} {reply}").parse().unwrap();
                        assert!(Prover::of_win(rival).proves(&refuted, 2 * moves - 2), "{refuted}");
                    }
                    Judgement::Refuted { allowed, .. } => {
                        let proven =
                            matches!(allowed, Allowed::End(_) | Allowed::Win(_) | Allowed::Draw);
                        assert!(proven || turn > 0, "{game} {tried}");
                    }
                }
            }
            assert!(turn > 0 || quickest.len() == 1, "{puzzle:?}");
            quickest
                .into_iter()
                .min()
                .unwrap()
                .1
                .into_iter()
                .for_each(|next| game.play(next).unwrap());
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Won(solver)), "{puzzle:?}");
    }
}
