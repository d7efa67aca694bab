//! How early in a game the engine can prove the result.

use std::time::Duration;

use anyhow::{Context, Result};
use cattail::engine::{Engine, Limit};
use cattail::rules::{Position, Rules};
use clap::Args;
use indicatif::ProgressIterator;

use crate::cpu;

const NODES_A_MOVE: u64 = 20_000;

#[derive(Args)]
pub struct Options {
    /// Of self-play, at 20,000 nodes a move
    #[arg(long, default_value_t = 41, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Processor time for each position
    #[arg(long, default_value_t = 1000)]
    ms: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let time = Duration::from_millis(options.ms);
    let mut firsts = Vec::new();
    for seed in (0..options.games).progress_count(options.games) {
        let game = self_play(options.rules, seed)?;
        let proven = game.iter().rev().take_while(|position| proves(position, time)).count();
        firsts.push(game.len() - proven + 1);
    }
    firsts.sort_unstable();
    let [low, median, high] = [1, 2, 3].map(|quarters| firsts[firsts.len() * quarters / 4]);
    println!("{time:?} proves the result from move {median} on (quartiles {low} and {high})");
    Ok(())
}

/// The position before each move.
fn self_play(rules: Rules, seed: u64) -> Result<Vec<Position>> {
    let (mut engine, mut position) = (Engine::new(seed), Position::new(rules));
    let mut game = Vec::new();
    while position.outcome().is_none() {
        game.push(position);
        engine.start(&position, Limit::Nodes(NODES_A_MOVE));
        while !engine.step() {}
        position.play(engine.report().context("a finished search has a report")?.best)?;
    }
    Ok(game)
}

/// With a new engine, which knows nothing of how the game went on.
fn proves(position: &Position, time: Duration) -> bool {
    let (mut engine, deadline) = (Engine::new(0), cpu::of_this_thread() + time);
    engine.start(position, Limit::Nodes(u64::MAX));
    while cpu::of_this_thread() < deadline {
        engine.step();
        if engine.report().is_some_and(|report| report.proof.is_some()) {
            return true;
        }
    }
    false
}
