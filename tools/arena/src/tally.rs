//! Results, and what they say about strength.

use std::{fmt, str::FromStr};

use anyhow::{Result, bail};

/// Either mistake of the sequential test is made one time in twenty.
const ODDS_TO_DECIDE: f64 = 19.0;
/// Fewer give no useful estimate of the variance.
const PAIRS_TO_DECIDE: usize = 20;

/// From the first engine's view. Arrays hold its figure, then its opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Game {
    pub half_points: u8,
    pub microseconds: [u64; 2],
    pub moves: [u64; 2],
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { half_points, microseconds: [a, b], moves: [c, d] } = self;
        write!(f, "{half_points}\t{a}\t{b}\t{c}\t{d}")
    }
}

impl FromStr for Game {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let numbers: Result<Vec<u64>, _> = line.split('\t').take(5).map(str::parse).collect();
        let Ok(&[points @ 0..=2, a, b, c, d]) = numbers.as_deref() else {
            bail!("this is not the result of a game");
        };
        Ok(Self { half_points: points as u8, microseconds: [a, b], moves: [c, d] })
    }
}

#[derive(Default)]
pub struct Tally {
    /// Each even game and the next share an opening.
    pub games: Vec<Game>,
}

impl Tally {
    pub fn score(&self) -> f64 {
        mean(self.pairs())
    }

    /// Half the width of the score's 95% interval.
    pub fn margin(&self) -> f64 {
        1.96 * self.standard_error()
    }

    /// How often the first engine wins when it is X.
    pub fn wins_going_first(&self) -> f64 {
        mean(self.games.iter().step_by(2).map(|game| f64::from(game.half_points == 2)))
    }

    pub fn losses(&self) -> usize {
        self.count(0)
    }

    pub fn milliseconds_a_move(&self) -> [f64; 2] {
        [0, 1].map(|engine| {
            let microseconds: u64 = self.games.iter().map(|game| game.microseconds[engine]).sum();
            let moves: u64 = self.games.iter().map(|game| game.moves[engine]).sum();
            microseconds as f64 / 1000.0 / moves.max(1) as f64
        })
    }

    /// Whether the first engine is `gain` Elo stronger rather than equal, once that is clear.
    pub fn verdict(&self, gain: f64) -> Option<bool> {
        let (equal, stronger) = (0.5, 1.0 / (1.0 + 10_f64.powf(-gain / 400.0)));
        let lead = self.score() - (equal + stronger) / 2.0;
        let log_likelihood_ratio = (stronger - equal) * lead / self.standard_error().powi(2);
        let clear = log_likelihood_ratio.abs() >= ODDS_TO_DECIDE.ln();
        (clear && self.pairs().count() >= PAIRS_TO_DECIDE).then_some(lead > 0.0)
    }

    /// Of the score. It is taken over pairs, since a lopsided opening sways both of its games.
    fn standard_error(&self) -> f64 {
        let score = self.score();
        let variance = mean(self.pairs().map(|pair| (pair - score).powi(2)));
        (variance / self.pairs().count().max(1) as f64).sqrt()
    }

    fn pairs(&self) -> impl Iterator<Item = f64> {
        self.games
            .chunks_exact(2)
            .map(|pair| f64::from(pair[0].half_points + pair[1].half_points) / 4.0)
    }

    fn count(&self, half_points: u8) -> usize {
        self.games.iter().filter(|game| game.half_points == half_points).count()
    }
}

/// The error bars are 95% intervals.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [2, 1, 0].map(|half_points| self.count(half_points));
        let (score, margin) = (self.score(), self.margin());
        let [low, middle, high] = [score - margin, score, score + margin].map(elo);
        write!(f, "+{won} ={drawn} -{lost}, {:.1}% ± {:.1}, ", 100.0 * score, 100.0 * margin)?;
        write!(f, "{middle:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeated(half_points: &[u8], games: usize) -> Tally {
        let game = |&half_points| Game { half_points, ..Game::default() };
        Tally { games: half_points.iter().cycle().take(games).map(game).collect() }
    }

    #[test]
    fn error_bars_come_from_pairs() {
        let tally = repeated(&[2, 2, 2, 0], 200);
        assert_eq!(tally.to_string(), "+150 =0 -50, 75.0% ± 4.9, +191 Elo (+148 to +240)");
        assert_eq!(repeated(&[2, 0], 200).standard_error(), 0.0);
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let (ahead, level) = ([2, 2, 0, 0, 2, 1], [2, 2, 0, 0, 1, 1]);
        assert_eq!(repeated(&ahead, 60).verdict(20.0), None);
        assert_eq!(repeated(&ahead, 600).verdict(20.0), Some(true));
        assert_eq!(repeated(&level, 600).verdict(20.0), None);
        assert_eq!(repeated(&level, 3000).verdict(20.0), Some(false));
    }

    #[test]
    fn a_logged_game_reads_back() {
        let game = Game { half_points: 1, microseconds: [900, 1100], moves: [25, 24] };
        assert_eq!(format!("{game}\tstandard 55").parse::<Game>().unwrap(), game);
        assert!("3\t1\t1\t1\t1".parse::<Game>().is_err());
    }
}
