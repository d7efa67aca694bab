//! Results as running totals, so that the save does not grow with the number of games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    name,
    notebook::{Note, Notebook},
};
use crate::{
    engine::Level,
    game::{Ending, Kind, Opponent, Seat, Terms},
};

const TABLE_LENGTH: usize = 10;
const REMEMBERED_GAMES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    careers: Vec<Career>,
    pairings: Vec<Pairing>,
    /// The ids of the last games recorded.
    recent: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) puzzles: Notebook,
}

/// A game and an opponent: what records are kept by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    pub(crate) game: Kind,
    pub(crate) against: Opponent,
}

/// One name's results in one contest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Career {
    name: String,
    game: Kind,
    against: Opponent,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) plain: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) assisted: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) streak: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) best_streak: u32,
    /// Counted in the winner's own moves.
    #[serde(default, skip_serializing_if = "is_default")]
    quickest_win: Option<u32>,
}

/// The current score of two players, from the first one's side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pairing {
    name: String,
    against: Opponent,
    /// Empty against Percival.
    #[serde(default, skip_serializing_if = "is_default")]
    friend: String,
    score: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// A game ended while these names were in the seats.
    Ended(Ending, [String; 2]),
    ResetCurrentScore([String; 2], Opponent),
    /// Wipes every result. Puzzles are not results, and stay.
    ResetEverything,
    Puzzles(Note),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Streak,
    QuickestWin,
}

/// A new entry in the high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HighScore {
    pub(crate) ranking: Ranking,
    pub(crate) figure: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Contest {
    pub(crate) fn of(terms: Terms) -> Self {
        Self { game: Kind::of(terms.rules), against: terms.opponent }
    }

    /// Classic Sharp cannot be beaten, so against him a draw keeps a streak going.
    pub(crate) fn counts_unbeaten(self) -> bool {
        self == Self { game: Kind::Classic, against: Opponent::Percival(Level::Sharp) }
    }
}

impl Tally {
    fn add(&mut self, seat: Seat, winner: Option<Seat>) {
        let count = match winner {
            None => &mut self.drawn,
            Some(winner) if winner == seat => &mut self.won,
            Some(_) => &mut self.lost,
        };
        *count = count.saturating_add(1);
    }

    pub(crate) fn games(self) -> u64 {
        [self.won, self.drawn, self.lost].into_iter().map(u64::from).sum()
    }
}

impl Career {
    fn contest(&self) -> Contest {
        Contest { game: self.game, against: self.against }
    }

    fn is(&self, player: &str, contest: Contest) -> bool {
        self.contest() == contest && name::same(&self.name, player)
    }

    fn figure(&self, ranking: Ranking) -> Option<u32> {
        match ranking {
            Ranking::Streak => Some(self.best_streak).filter(|&streak| streak > 0),
            Ranking::QuickestWin => self.quickest_win,
        }
    }

    /// Adds an unassisted result, and returns any personal best.
    fn add_plain(&mut self, seat: Seat, winner: Option<Seat>, winner_moves: u32) -> Vec<HighScore> {
        let before = self.clone();
        let won = winner == Some(seat);
        let goes_on = won || winner.is_none() && self.contest().counts_unbeaten();
        self.plain.add(seat, winner);
        self.streak = if goes_on { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.quickest_win = self.quickest_win.into_iter().chain(won.then_some(winner_moves)).min();
        [Ranking::QuickestWin, Ranking::Streak]
            .into_iter()
            .filter(|&ranking| self.figure(ranking) != before.figure(ranking))
            .filter_map(|ranking| Some(HighScore { ranking, figure: self.figure(ranking)? }))
            .collect()
    }
}

impl Pairing {
    /// The seat that this pairing's first name has now, if these are its players.
    fn first_seat(&self, names: &[String; 2], against: Opponent) -> Option<Seat> {
        let sits_in = |seat: Seat| {
            name::same(&self.name, &names[seat.index()])
                && (against != Opponent::Friend
                    || name::same(&self.friend, &names[seat.other().index()]))
        };
        people(against).iter().copied().find(|&seat| self.against == against && sits_in(seat))
    }
}

/// The seats that have people in them.
fn people(against: Opponent) -> &'static [Seat] {
    if against == Opponent::Friend { &Seat::BOTH } else { &[Seat::One] }
}

impl Scores {
    /// The current score of a pairing, from the first seat's side.
    pub(crate) fn current(&self, names: &[String; 2], against: Opponent) -> Tally {
        let from_seat_one =
            |pairing: &Pairing| match (pairing.first_seat(names, against)?, pairing.score) {
                (Seat::One, score) => Some(score),
                (Seat::Two, score) => Some(Tally { won: score.lost, lost: score.won, ..score }),
            };
        self.pairings.iter().find_map(from_seat_one).unwrap_or_default()
    }

    pub(crate) fn career(&self, player: &str, contest: Contest) -> Option<&Career> {
        self.careers.iter().find(|career| career.is(player, contest))
    }

    /// Everyone who has a record, in the order that they first played.
    pub(crate) fn players(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        let names = self.careers.iter().map(|career| career.name.as_str());
        names.filter(|player| seen.insert(name::folded(player).collect::<String>())).collect()
    }

    /// The top ten, best first.
    pub(crate) fn high_scores(&self, contest: Contest, ranking: Ranking) -> Vec<(&str, u32)> {
        let careers = self.careers.iter().filter(|career| career.contest() == contest);
        let mut table: Vec<_> = careers
            .filter_map(|career| Some((career.name.as_str(), career.figure(ranking)?)))
            .collect();
        match ranking {
            Ranking::Streak => table.sort_by_key(|&(_, games)| Reverse(games)),
            Ranking::QuickestWin => table.sort_by_key(|&(_, moves)| moves),
        }
        table.truncate(TABLE_LENGTH);
        table
    }

    pub(super) fn apply(&mut self, change: &Change) -> Option<HighScore> {
        match change {
            Change::Ended(ending, names) => return self.record(ending, names),
            Change::ResetCurrentScore(names, against) => {
                self.pairings.retain(|pairing| pairing.first_seat(names, *against).is_none());
            }
            Change::ResetEverything => {
                *self = Self { puzzles: std::mem::take(&mut self.puzzles), ..Self::default() }
            }
            Change::Puzzles(note) => self.puzzles.apply(note),
        }
        None
    }

    fn record(&mut self, ending: &Ending, names: &[String; 2]) -> Option<HighScore> {
        let (id, terms, winner, winner_moves, assisted) = match *ending {
            // Another window has finished it.
            Ending::Abandoned { id, .. } | Ending::Finished { id, .. }
                if self.recent.contains(&id) =>
            {
                return None;
            }
            Ending::Abandoned { terms, ref names, .. } => {
                self.end_streaks(names, Contest::of(terms));
                return None;
            }
            Ending::Finished { id, terms, winner, winner_moves, assisted } => {
                (id, terms, winner, winner_moves as u32, assisted)
            }
        };
        self.recent.insert(0, id);
        self.recent.truncate(REMEMBERED_GAMES);
        self.add_to_current_score(names, terms.opponent, winner);

        let contest = Contest::of(terms);
        let mut bests = Vec::new();
        for &seat in people(terms.opponent) {
            let career = self.career_mut(&names[seat.index()], contest);
            if assisted {
                // Otherwise an undo would carry a streak past a loss.
                career.streak = 0;
                career.assisted.add(seat, winner);
            } else {
                bests = career.add_plain(seat, winner, winner_moves);
            }
        }
        let is_listed = |best: &HighScore| {
            self.high_scores(contest, best.ranking)
                .iter()
                .any(|(player, _)| name::same(player, &names[0]))
        };
        bests.into_iter().filter(|_| terms.opponent != Opponent::Friend).find(is_listed)
    }

    fn end_streaks(&mut self, names: &[String; 2], contest: Contest) {
        for career in &mut self.careers {
            if people(contest.against).iter().any(|seat| career.is(&names[seat.index()], contest)) {
                career.streak = 0;
            }
        }
    }

    fn add_to_current_score(
        &mut self,
        names: &[String; 2],
        against: Opponent,
        winner: Option<Seat>,
    ) {
        let mut score = self.current(names, against);
        score.add(Seat::One, winner);
        self.pairings.retain(|pairing| pairing.first_seat(names, against).is_none());
        let friend = if against == Opponent::Friend { names[1].clone() } else { String::new() };
        self.pairings.insert(0, Pairing { name: names[0].clone(), against, friend, score });
    }

    fn career_mut(&mut self, player: &str, contest: Contest) -> &mut Career {
        let index =
            self.careers.iter().position(|career| career.is(player, contest)).unwrap_or_else(
                || {
                    let Contest { game, against } = contest;
                    self.careers.push(Career {
                        name: player.to_owned(),
                        game,
                        against,
                        ..Career::default()
                    });
                    self.careers.len() - 1
                },
            );
        &mut self.careers[index]
    }
}
