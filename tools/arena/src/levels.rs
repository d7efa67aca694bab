//! Percival's levels against their yardsticks, in whole games from the empty board.

use anyhow::Result;
use cattail::rules::Rules;
use clap::Args;

use crate::bands::{Bands, NOVICE, RANDOM, whole_games};

const GENTLE: &str = "cattail: level gentle";
const STEADY: &str = "cattail: level steady";

#[derive(Args)]
pub struct Options {
    /// For each figure
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// Sharp's limit at ultimate. The real one, "level sharp", takes hours; this is far weaker
    #[arg(long, default_value = "nodes 20000")]
    sharp: String,
}

pub fn run(options: &Options) -> Result<()> {
    let mut bands = Bands::default();
    for (level, band) in [(GENTLE, 35.0..=60.0), (STEADY, 1.0..=35.0)] {
        let tally = whole_games(Rules::Classic, NOVICE, level, 2 * options.games)?;
        bands.check(
            format!("classic, the novice wins going first against {level}"),
            tally.wins_going_first(),
            band,
            &tally,
        );
    }
    let tally = whole_games(Rules::Classic, "cattail: level sharp", NOVICE, options.games)?;
    let lost = tally.losses() as f64 / tally.games.len().max(1) as f64;
    bands.check("classic, Sharp loses to the novice".to_owned(), lost, 0.0..=0.0, &tally);

    let sharp = format!("cattail: {}", options.sharp);
    for (level, yardstick, band) in [
        (GENTLE, RANDOM, 80.0..=100.0),
        (GENTLE, NOVICE, 35.0..=55.0),
        (STEADY, GENTLE, 80.0..=100.0),
        (STEADY, "board-game: nodes 500", 35.0..=65.0),
        (&sharp, STEADY, 90.0..=100.0),
    ] {
        let tally = whole_games(Rules::Standard, level, yardstick, options.games)?;
        bands.check(format!("standard, {level} against {yardstick}"), tally.score(), band, &tally);
    }
    bands.verdict()
}
