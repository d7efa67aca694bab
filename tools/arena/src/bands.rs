//! What the checks of levels and of rungs share: matches whose scores must lie within bands.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use cattail::rules::Rules;

use crate::contest::Contest;
use crate::tally::Tally;

pub const NOVICE: &str = "novice: nodes 1";
pub const RANDOM: &str = "random: nodes 1";

/// A match from the empty board.
pub fn whole_games(rules: Rules, first: &str, second: &str, games: usize) -> Result<Tally> {
    let (first, second) = (first.parse()?, second.parse()?);
    Contest { first, second, games, rules, opening: 0, seed: 0, test: None, log: None }.play()
}

#[derive(Default)]
pub struct Bands {
    misses: u32,
}

impl Bands {
    /// Prints a share, from 0 to 1, beside its band in per cent.
    pub fn check(&mut self, what: String, share: f64, band: RangeInclusive<f64>, tally: &Tally) {
        let (percent, low, high) = (100.0 * share, band.start(), band.end());
        let verdict = if band.contains(&percent) { "within" } else { "OUTSIDE" };
        println!("{what}: {percent:.1}%, {verdict} {low:.0}-{high:.0}%\n    {tally}");
        self.misses += u32::from(!band.contains(&percent));
    }

    pub fn verdict(self) -> Result<()> {
        ensure!(self.misses == 0, "{} figures are outside their bands", self.misses);
        Ok(())
    }
}
