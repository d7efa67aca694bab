//! Scores, always from the view of the side to move.
//!
//! An estimate is the log-odds of winning, in units of [`LOGIT`]. Far beyond any estimate lie the
//! proven results, nearer to zero the longer they take, so that wins hurry and losses linger.

pub(super) type Score = i32;

pub(super) const DRAW: Score = 0;
pub(super) const LOGIT: Score = 400;
pub(super) const LARGEST_ESTIMATE: Score = 10 * LOGIT;
pub(super) const INFINITY: Score = WIN + 1;

const WIN: Score = 30_000;
const SLOWEST_WIN: Score = WIN - 100;

pub(super) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub(super) const fn loss_at(ply: usize) -> Score {
    -win_at(ply)
}

pub(super) const fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub(super) const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub(super) fn plies_to_end(score: Score) -> Option<u8> {
    is_win(score.abs()).then(|| (WIN - score.abs()) as u8)
}

/// The same result, were the end of the game `plies` further off.
pub(super) fn delayed(score: Score, plies: i32) -> Score {
    if is_win(score.abs()) { score - score.signum() * plies } else { score }
}

/// The logistic curve. It uses no `exp`, whose last bits differ between systems, because Sharp
/// chooses his opening by these numbers.
pub(super) fn win_chance(estimate: Score) -> f32 {
    /// e to the power of -1 / [`LOGIT`].
    const DECAY: f64 = 0.997_503_122_397_460_1;
    let bits = (0..Score::BITS).rev().map(|bit| estimate.unsigned_abs() >> bit & 1 == 1);
    let odds = bits.fold(1.0, |power, set| power * power * if set { DECAY } else { 1.0 });
    (if estimate < 0 { odds } else { 1.0 } / (1.0 + odds)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_chance_is_the_logistic_of_the_estimate() {
        for estimate in -LARGEST_ESTIMATE..=LARGEST_ESTIMATE {
            let expected = 1.0 / (1.0 + (-estimate as f32 / LOGIT as f32).exp());
            assert!((win_chance(estimate) - expected).abs() < 1e-6, "{estimate}");
        }
    }
}
