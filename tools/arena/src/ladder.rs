//! The ladder's rungs against each other and their yardsticks, in whole games from the empty board.

use anyhow::Result;
use cattail::engine::Rung;
use cattail::rules::Rules;
use clap::Args;

use crate::bands::{Bands, NOVICE, RANDOM, whole_games};

#[derive(Args)]
pub struct Options {
    /// For each figure
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// The top rung's limit at ultimate. With the real one, 400 games take about two hours
    #[arg(long, default_value = "level sharp")]
    sharp: String,
}

pub fn run(options: &Options) -> Result<()> {
    let mut bands = Bands::default();
    for rules in [Rules::Classic, Rules::Standard] {
        let tally = whole_games(rules, RANDOM, &entry(Rung::FIRST), options.games)?;
        bands.check(format!("{rules}, random against rung 1"), tally.score(), 35.0..=100.0, &tally);
    }
    classic(options, &mut bands)?;
    ultimate(options, &mut bands)?;
    bands.verdict()
}

/// The novice must score less against each rung than the error bar of the rung below allows.
fn classic(options: &Options, bands: &mut Bands) -> Result<()> {
    let mut most = 1.0;
    for rung in Rung::all(Rules::Classic) {
        let tally = whole_games(Rules::Classic, NOVICE, &entry(rung), options.games)?;
        let what = format!("classic, the novice against rung {rung}");
        bands.check(what, tally.score(), 0.0..=100.0 * most, &tally);
        most = tally.score() - tally.margin();
    }
    Ok(())
}

fn ultimate(options: &Options, bands: &mut Bands) -> Result<()> {
    let rules = Rules::Standard;
    for (below, rung) in Rung::all(rules).zip(Rung::all(rules).skip(1)) {
        let sharp = rung == Rung::top(rules);
        let upper = if sharp { format!("cattail: {}", options.sharp) } else { entry(rung) };
        let tally = whole_games(rules, &upper, &entry(below), options.games)?;
        let what = format!("{rules}, {upper} against rung {below}");
        bands.check(what, tally.score(), 60.0..=85.0, &tally);
    }
    Ok(())
}

fn entry(rung: Rung) -> String {
    format!("cattail: rung {rung}")
}
