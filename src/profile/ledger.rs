//! What the scores depend on besides the games, and the count that makes scores of both.
//!
//! Nothing here is a running total, so two windows or a backup can add to it in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Scores, name,
    scores::{Career, Contest, Tally},
};
use crate::{
    engine::Rung,
    game::{Game, Games, Kind, Moment, Opponent},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// The totals of each version 1 save, which kept no games.
    earlier: BTreeMap<String, Totals>,
    /// These two go by the time at which they were made.
    resets: BTreeMap<u64, Reset>,
    picks: BTreeMap<u64, Pick>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Totals {
    careers: Vec<EarlierCareer>,
    pairings: Vec<EarlierPairing>,
    /// The ids of its last games, by which two copies of one save know each other.
    recent: Vec<u32>,
}

/// The game and the opponent are text, so that one that this release does not know is no damage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct EarlierCareer {
    name: String,
    game: String,
    against: String,
    #[serde(default)]
    plain: Tally,
    #[serde(default)]
    assisted: Tally,
    #[serde(default)]
    streak: u32,
    #[serde(default)]
    best_streak: u32,
    quickest_win: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct EarlierPairing {
    name: String,
    against: String,
    #[serde(default)]
    friend: String,
    #[serde(default)]
    score: Tally,
}

/// The current score of these players went back to nil.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Reset {
    names: [String; 2],
    against: String,
}

/// A player chose a rung.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pick {
    name: String,
    game: Kind,
    rung: u8,
    #[serde(default)]
    day: u32,
}

enum Event<'a> {
    GivenUp(&'a Game),
    Finished(&'a Game),
    Reset(&'a Reset),
    Pick(&'a Pick),
}

fn opponent(name: &str) -> Option<Opponent> {
    name.trim().to_lowercase().try_into().ok()
}

impl Ledger {
    pub(super) fn latest(&self) -> u64 {
        let times = self.resets.keys().next_back().into_iter().chain(self.picks.keys().next_back());
        times.copied().max().unwrap_or(0)
    }

    pub(super) fn reset(&mut self, names: [String; 2], against: Opponent, now: Moment) {
        let reset = Reset { names, against: <&str>::from(against).to_owned() };
        self.resets.retain(|_, earlier| *earlier != reset);
        self.resets.insert(now.at, reset);
    }

    /// A pick made since the `last_move` of any game was never played at, and is replaced.
    pub(super) fn pick(
        &mut self,
        name: String,
        game: Kind,
        rung: Rung,
        now: Moment,
        last_move: u64,
    ) {
        let is_same = |pick: &Pick| pick.game == game && name::same(&pick.name, &name);
        self.picks.retain(|&at, pick| at <= last_move || !is_same(pick));
        self.picks.insert(now.at, Pick { name, game, rung: rung.number(), day: now.day });
    }

    pub(super) fn extend(&mut self, other: Self) {
        self.earlier.extend(other.earlier);
        self.resets.extend(other.resets);
        self.picks.extend(other.picks);
    }

    /// Goes through all that has happened, in order.
    pub(super) fn count(&self, games: &Games) -> Scores {
        let mut scores = Scores::default();
        self.distinct_totals().for_each(|totals| totals.add_to(&mut scores));

        let mut events = Vec::new();
        for game in games.all() {
            let finished = game.finish.map(|_| game.played.at);
            // One window may give up a game that another has just finished.
            let given_up = game.given_up.filter(|&at| finished.is_none_or(|end| at < end));
            events.extend(given_up.map(|at| (at, Event::GivenUp(game))));
            events.extend(finished.map(|at| (at, Event::Finished(game))));
        }
        events.extend(self.resets.iter().map(|(&at, reset)| (at, Event::Reset(reset))));
        events.extend(self.picks.iter().map(|(&at, pick)| (at, Event::Pick(pick))));
        events.sort_by_key(|&(at, _)| at);
        for (_, event) in events {
            match event {
                Event::GivenUp(game) => scores.end_streaks(game),
                Event::Finished(game) => scores.tally(game),
                Event::Reset(Reset { names, against }) => {
                    opponent(against).into_iter().for_each(|against| scores.reset(names, against));
                }
                Event::Pick(Pick { name, game, rung, day }) => {
                    let rung = Rung::new(*rung, game.rules());
                    rung.into_iter().for_each(|rung| scores.pick_rung(name, *game, rung, *day));
                }
            }
        }
        scores
    }

    /// Of two copies of one save, only the one with more games.
    fn distinct_totals(&self) -> impl Iterator<Item = &Totals> {
        let is_outgrown = |key: &String, totals: &Totals| {
            self.earlier.iter().any(|(other_key, other)| {
                (other.games(), other_key) > (totals.games(), key)
                    && other.recent.iter().any(|id| totals.recent.contains(id))
            })
        };
        self.earlier
            .iter()
            .filter(move |(key, totals)| !is_outgrown(key, totals))
            .map(|(_, totals)| totals)
    }
}

impl Totals {
    fn games(&self) -> u64 {
        self.careers.iter().map(|career| career.plain.games() + career.assisted.games()).sum()
    }

    fn add_to(&self, scores: &mut Scores) {
        for career in &self.careers {
            let game = serde_json::from_value(career.game.trim().to_lowercase().into()).ok();
            if let Some((game, against)) = game.zip(opponent(&career.against)) {
                let EarlierCareer { plain, assisted, streak, best_streak, quickest_win, .. } =
                    *career;
                let record = Career { plain, assisted, streak, best_streak, quickest_win };
                scores.add_career(&career.name, Contest { game, against }, record);
            }
        }
        for EarlierPairing { name, against, friend, score } in &self.pairings {
            if let Some(against) = opponent(against) {
                scores.add_to_current(&[name.clone(), friend.clone()], against, *score);
            }
        }
    }
}
