//! Mines `assets/puzzles.json` from self-play, and prints it.

mod identity;
mod seam;

use std::collections::HashSet;

use cattail::rules::Rules;
use clap::Parser;
use indicatif::ProgressBar;

use seam::{Puzzle, Seam};

/// How many puzzles to find that are won in one move, in two, and so on.
const QUOTAS: [(Rules, [usize; 5]); 2] =
    [(Rules::Classic, [6, 8, 6, 0, 0]), (Rules::Standard, [40, 120, 130, 120, 110])];

/// Finds puzzles in the engine's games against itself, and prints them as JSON, easiest first.
#[derive(Parser)]
struct Arguments {
    /// The same seed and engine give the same puzzles.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to play of each kind.
    #[arg(long, default_value_t = 10_000)]
    games: u32,
}

fn main() {
    let Arguments { seed, games } = Arguments::parse();
    let mut seam = Seam::new(seed);
    let progress =
        ProgressBar::new(QUOTAS.iter().flat_map(|(_, quota)| quota).sum::<usize>() as u64);
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    for (rules, mut wanted) in QUOTAS {
        for _ in 0..games {
            if wanted == [0; 5] {
                break;
            }
            if let Some(puzzle) = seam.dig(rules, &wanted)
                && ids.insert(puzzle.id)
            {
                wanted[usize::from(puzzle.moves) - 1] -= 1;
                puzzles.push(puzzle);
                progress.inc(1);
            }
        }
        if wanted != [0; 5] {
            eprintln!("{games} games of {rules} left it short, by length, of {wanted:?}");
        }
    }
    progress.finish_and_clear();

    puzzles.sort_by_key(|puzzle| (puzzle.moves, puzzle.effort, puzzle.id));
    println!("[\n{}\n]", puzzles.iter().map(json).collect::<Vec<_>>().join(",\n"));
}

fn json(Puzzle { id, moves, game, .. }: &Puzzle) -> String {
    format!(r#"{{"id":"{id:08x}","moves":{moves},"game":"{game}"}}"#)
}
