//! Matches and benchmarks for engines that speak the line protocol.

mod contest;
mod contestant;
mod cpu;
mod levels;
mod players;
mod speed;
mod tally;

use anyhow::Result;
use clap::Parser;

/// Matches and benchmarks for engines that speak the line protocol.
#[derive(Parser)]
enum Command {
    /// Plays two engines against each other, in pairs of games with the sides swapped
    Match(contest::Contest),
    /// Checks that each of Percival's levels scores within its band
    Levels(levels::Options),
    /// Measures perft, search speed, slices and memory
    Speed,
    /// Runs a built-in engine on standard input and output
    Serve {
        /// One of the names that `match` takes
        engine: String,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(contest) => contest.report(),
        Command::Levels(options) => levels::run(&options),
        Command::Speed => speed::run(),
        Command::Serve { engine } => players::serve(&engine),
    }
}
