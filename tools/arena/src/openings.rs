//! How many different openings Sharp plays against himself.

use std::collections::HashSet;

use anyhow::{Context, Result};
use cattail::engine::{Engine, Level, Limit, lab};
use cattail::rules::{Position, Rules};
use clap::Args;
use indicatif::ProgressIterator;

const MOVES: usize = 6;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value = "standard")]
    rules: Rules,
}

pub fn run(options: &Options) -> Result<()> {
    let mut openings = HashSet::new();
    for seed in (0..options.games).progress_count(options.games) {
        let (mut engine, mut position) = (Engine::new(seed), Position::new(options.rules));
        let mut moves = Vec::new();
        for _ in 0..MOVES {
            engine.start(&position, Limit::Level(Level::Sharp));
            while !engine.step() {}
            let best = engine.report().context("the game ended within its opening")?.best;
            position.play(best)?;
            moves.push(best);
        }
        openings.insert(lab::mirror_images(&moves).min());
    }
    let (count, games) = (openings.len(), options.games);
    println!("{count} different {MOVES}-move openings in {games} games, mirror images as one");
    Ok(())
}
