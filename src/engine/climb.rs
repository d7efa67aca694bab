//! How a player's rung moves with results: an Elo rating counted in rungs.

use super::Rung;
use crate::rules::{Outcome, Rules, Side};

/// Ratings and scores are in thousandths, so that every device gets the same rung.
const ONE: i32 = 1000;
/// A player is expected to score this much more for each rung that they stand above Percival.
const SCORE_A_RUNG: i32 = ONE / 4;
/// A first win climbs this share of the ladder.
const FIRST_STRIDE: i32 = ONE / 6;
/// Strides are half as long after this many games.
const GAMES_TO_HALVE: i32 = 6;
/// A win against an equal always climbs at least this much of a rung.
const SHORTEST_STRIDE: i32 = 2 * ONE / 5;

/// One player's place on one game's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    rules: Rules,
    rating: i32,
    games: u8,
}

impl Climb {
    /// A new player, on the first rung. Ultimate's rule sets all give the same ladder.
    pub fn new(rules: Rules) -> Self {
        Self { rules, rating: rating_of(Rung::FIRST), games: 0 }
    }

    /// The rung to play next.
    pub fn rung(self) -> Rung {
        let nearest = (self.rating + ONE / 2) / ONE;
        Rung::new(nearest as u8, self.rules).unwrap_or(Rung::top(self.rules))
    }

    /// After the player has chosen a rung. Later results move on from there.
    #[must_use]
    pub fn picked(self, rung: Rung) -> Self {
        self.rated(rating_of(rung))
    }

    /// After an unassisted game against `played`, in which the player was `side`.
    /// A win never lowers the rung and a loss never raises it.
    #[must_use]
    pub fn after(self, played: Rung, outcome: Outcome, side: Side) -> Self {
        let scored = match outcome {
            Outcome::Won(winner) => ONE * i32::from(winner == side),
            Outcome::Draw => ONE / 2,
        };
        let lead = self.rating - rating_of(played);
        let expected = (ONE / 2 + lead * SCORE_A_RUNG / ONE).clamp(0, ONE);
        let first = FIRST_STRIDE * i32::from(Rung::top(self.rules).number());
        let stride = first * GAMES_TO_HALVE / (GAMES_TO_HALVE + i32::from(self.games));
        let change = 2 * stride.max(SHORTEST_STRIDE) * (scored - expected) / ONE;
        Self { games: self.games.saturating_add(1), ..self.rated(self.rating + change) }
    }

    fn rated(self, rating: i32) -> Self {
        let (lowest, highest) = (rating_of(Rung::FIRST), rating_of(Rung::top(self.rules)));
        Self { rating: rating.clamp(lowest, highest), ..self }
    }
}

fn rating_of(rung: Rung) -> i32 {
    ONE * i32::from(rung.number())
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const WIN: Outcome = Outcome::Won(Side::X);
    const LOSS: Outcome = Outcome::Won(Side::O);

    fn rungs(rules: Rules, results: &[Outcome]) -> Vec<u8> {
        let play = |climb: &mut Climb, &result| {
            *climb = climb.after(climb.rung(), result, Side::X);
            Some(climb.rung().number())
        };
        results.iter().scan(Climb::new(rules), play).collect()
    }

    #[test]
    fn wins_climb_quickly_at_first_and_the_ladder_has_ends() {
        assert_eq!(rungs(Rules::Standard, &[WIN; 10]), [3, 5, 6, 7, 8, 9, 10, 11, 12, 12]);
        assert_eq!(rungs(Rules::Classic, &[LOSS, WIN, Outcome::Draw, LOSS]), [1, 2, 2, 1]);
    }

    #[test]
    fn a_result_never_moves_the_rung_the_wrong_way() {
        let mut rng = Rng::with_seed(1);
        for &rules in Rules::ALL {
            let mut climb = Climb::new(rules);
            for _ in 0..400 {
                let played = rng.choice(Rung::all(rules)).unwrap();
                let [won, lost] = [WIN, LOSS].map(|result| climb.after(played, result, Side::X));
                assert!(lost.rung() <= climb.rung() && climb.rung() <= won.rung());
                assert_eq!(climb.after(climb.rung(), Outcome::Draw, Side::X).rung(), climb.rung());
                assert_eq!(climb.picked(played).rung(), played);
                climb = if rng.bool() { won } else { lost };
            }
        }
    }

    /// Neighbouring rungs score 60 to 85% against each other, so the rule must suit that range.
    #[test]
    fn a_middling_player_is_soon_placed_and_then_wins_about_half() {
        let mut rng = Rng::with_seed(2);
        for (odds_a_rung, strength) in [(2.5_f64, 5), (3.0, 6), (3.0, 8), (5.5, 7)] {
            let (mut placed, mut wins) = (0, 0);
            for _ in 0..200 {
                let mut climb = Climb::new(Rules::Standard);
                for game in 1..=50 {
                    let odds = odds_a_rung.powi(strength - i32::from(climb.rung().number()));
                    let won = rng.f64() < odds / (1.0 + odds);
                    climb = climb.after(climb.rung(), if won { WIN } else { LOSS }, Side::X);
                    let near = (i32::from(climb.rung().number()) - strength).abs() <= 1;
                    placed += u32::from(game == 10 && near);
                    wins += u32::from(game > 10 && won);
                }
            }
            assert!(placed >= 160, "{placed} of 200 at rung {strength}");
            assert!((2800..=5200).contains(&wins), "{wins} of 8,000 at rung {strength}");
        }
    }
}
