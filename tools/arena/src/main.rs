//! Matches and benchmarks for engines that speak the line protocol.

mod bands;
mod contest;
mod contestant;
mod cpu;
mod ladder;
mod levels;
mod openings;
mod players;
mod solving;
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
    /// Checks that each rung of the ladder is a fair step above the last
    Ladder(ladder::Options),
    /// Counts the different openings that Sharp plays against himself
    Openings(openings::Options),
    /// Finds the move from which the engine can prove the result
    Solving(solving::Options),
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
        Command::Ladder(options) => ladder::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Solving(options) => solving::run(&options),
        Command::Speed => speed::run(),
        Command::Serve { engine } => players::serve(&engine),
    }
}
