//! Percival's levels against their yardsticks, in whole games from the empty board.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use cattail::rules::Rules;
use clap::Args;

use crate::contest::Contest;
use crate::tally::Tally;

const GENTLE: &str = "cattail: level gentle";
const STEADY: &str = "cattail: level steady";
const NOVICE: &str = "novice: nodes 1";
const RANDOM: &str = "random: nodes 1";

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
    let play = |rules, first: &str, second: &str, games| {
        let (first, second) = (first.parse()?, second.parse()?);
        Contest { first, second, games, rules, opening: 0, seed: 0, test: None, log: None }.play()
    };
    let mut misses = 0;
    let mut check = |what: String, share: f64, band: RangeInclusive<f64>, tally: &Tally| {
        let percent = 100.0 * share;
        let verdict = if band.contains(&percent) { "within" } else { "OUTSIDE" };
        println!("{what}: {percent:.1}%, {verdict} {}-{}%\n    {tally}", band.start(), band.end());
        misses += u32::from(!band.contains(&percent));
    };

    for (level, band) in [(GENTLE, 35.0..=60.0), (STEADY, 1.0..=35.0)] {
        let tally = play(Rules::Classic, NOVICE, level, 2 * options.games)?;
        check(
            format!("classic, the novice wins going first against {level}"),
            tally.wins_going_first(),
            band,
            &tally,
        );
    }
    let tally = play(Rules::Classic, "cattail: level sharp", NOVICE, options.games)?;
    let lost = tally.losses() as f64 / tally.games.len().max(1) as f64;
    check("classic, Sharp loses to the novice".to_owned(), lost, 0.0..=0.0, &tally);

    let sharp = format!("cattail: {}", options.sharp);
    for (level, yardstick, band) in [
        (GENTLE, RANDOM, 80.0..=100.0),
        (GENTLE, NOVICE, 35.0..=55.0),
        (STEADY, GENTLE, 80.0..=100.0),
        (STEADY, "board-game: nodes 500", 35.0..=65.0),
        (&sharp, STEADY, 90.0..=100.0),
    ] {
        let tally = play(Rules::Standard, level, yardstick, options.games)?;
        check(format!("standard, {level} against {yardstick}"), tally.score(), band, &tally);
    }
    ensure!(misses == 0, "{misses} figures are outside their bands");
    Ok(())
}
