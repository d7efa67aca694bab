//! Careers, current scores, high scores and rungs, as they stand after some results.

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};

use super::name;
use crate::{
    engine::{Climb, Level, Rung},
    game::{Finish, Game, Kind, Opponent, Seat, Terms},
    rules::{Outcome, Side},
};

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// In the order that they first played.
    players: Vec<Records>,
    /// Each one's place in that list, by `name::key`.
    places: HashMap<String, usize>,
    /// From the side of the first name of each pair.
    current: HashMap<Pairing, Tally>,
}

/// Two names' keys in order, or one and a blank against Percival.
type Pairing = ([String; 2], Opponent);

#[derive(Clone, Debug, Default)]
struct Records {
    name: String,
    careers: HashMap<Contest, Career>,
    ladders: HashMap<Kind, Ladder>,
}

#[derive(Clone, Debug)]
struct Ladder {
    climb: Climb,
    /// The day and the rung after each result or pick.
    history: Vec<(u32, Rung)>,
}

/// A game and an opponent: what records are kept by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Contest {
    pub(crate) game: Kind,
    pub(crate) against: Opponent,
}

/// One name's results in one contest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Career {
    pub(crate) plain: Tally,
    pub(crate) assisted: Tally,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// Counted in the winner's own moves.
    pub(super) quickest_win: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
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
    fn of(seat: Seat, winner: Option<Seat>) -> Self {
        let count = |wanted: Option<Seat>| u32::from(winner == wanted);
        Self { won: count(Some(seat)), drawn: count(None), lost: count(Some(seat.other())) }
    }

    fn add(&mut self, other: Self) {
        self.won = self.won.saturating_add(other.won);
        self.drawn = self.drawn.saturating_add(other.drawn);
        self.lost = self.lost.saturating_add(other.lost);
    }

    fn swapped_if(self, swapped: bool) -> Self {
        if swapped { Self { won: self.lost, lost: self.won, ..self } } else { self }
    }

    pub(crate) fn games(self) -> u64 {
        [self.won, self.drawn, self.lost].into_iter().map(u64::from).sum()
    }
}

impl Career {
    fn figure(&self, ranking: Ranking) -> Option<u32> {
        match ranking {
            Ranking::Streak => Some(self.best_streak).filter(|&streak| streak > 0),
            Ranking::QuickestWin => self.quickest_win,
        }
    }

    fn add_result(&mut self, game: &Game, seat: Seat, Finish { winner, moves }: Finish) {
        if game.assisted {
            // Otherwise an undo would carry a streak past a loss.
            self.streak = 0;
            return self.assisted.add(Tally::of(seat, winner));
        }
        let won = winner == Some(seat);
        let goes_on = won || winner.is_none() && Contest::of(game.terms()).counts_unbeaten();
        let own_moves = if seat == game.opener { moves.div_ceil(2) } else { moves / 2 };
        self.plain.add(Tally::of(seat, winner));
        self.streak = if goes_on { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.quickest_win = self.quickest_win.into_iter().chain(won.then_some(own_moves)).min();
    }
}

/// The seats that have people in them.
fn people(against: Opponent) -> &'static [Seat] {
    if against.is_percival() { &[Seat::One] } else { &Seat::BOTH }
}

/// The pairing of these seats, and whether it has them the other way round.
fn pairing(names: &[String; 2], against: Opponent) -> (Pairing, bool) {
    let [one, two] = names.each_ref().map(|player| name::key(player));
    match against.is_percival() {
        true => (([one, String::new()], against), false),
        false if one <= two => (([one, two], against), false),
        false => (([two, one], against), true),
    }
}

impl Scores {
    /// The current score of a pairing, from the first seat's side.
    pub(crate) fn current(&self, names: &[String; 2], against: Opponent) -> Tally {
        let (pairing, swapped) = pairing(names, against);
        self.current.get(&pairing).copied().unwrap_or_default().swapped_if(swapped)
    }

    pub(crate) fn career(&self, player: &str, contest: Contest) -> Career {
        let careers = self.records(player).map(|records| &records.careers);
        careers.and_then(|careers| careers.get(&contest)).copied().unwrap_or_default()
    }

    /// Everyone who has a record, in the order that they first played.
    pub(crate) fn players(&self) -> Vec<&str> {
        self.players.iter().map(|records| records.name.as_str()).collect()
    }

    pub(crate) fn rung(&self, player: &str, game: Kind) -> Rung {
        self.rung_history(player, game).last().map_or(Rung::FIRST, |&(_, rung)| rung)
    }

    /// The day and the player's rung after each unassisted game on the ladder, and each pick.
    pub(crate) fn rung_history(&self, player: &str, game: Kind) -> &[(u32, Rung)] {
        let ladder = self.records(player).and_then(|records| records.ladders.get(&game));
        ladder.map_or(&[], |ladder| &ladder.history)
    }

    /// The top ten, best first.
    pub(crate) fn high_scores(&self, contest: Contest, ranking: Ranking) -> Vec<(&str, u32)> {
        let figure = |records: &Records| records.careers.get(&contest)?.figure(ranking);
        let entries = self.players.iter().filter_map(|one| Some((one.name.as_str(), figure(one)?)));
        let mut table: Vec<_> = entries.collect();
        match ranking {
            Ranking::Streak => table.sort_by_key(|&(_, games)| Reverse(games)),
            Ranking::QuickestWin => table.sort_by_key(|&(_, moves)| moves),
        }
        table.truncate(TABLE_LENGTH);
        table
    }

    /// Counts a game's result, and returns any new place that it won in the high scores.
    pub(super) fn add_result(&mut self, game: &Game) -> Option<HighScore> {
        let (contest, winner) = (Contest::of(game.terms()), game.finish?.winner);
        let seat = winner.filter(|_| !game.opponent.is_percival()).unwrap_or(Seat::One);
        let player = &game.player(seat).name;
        let before = self.career(player, contest);
        self.tally(game);
        let after = self.career(player, contest);
        let is_listed = |ranking: Ranking| {
            self.high_scores(contest, ranking).iter().any(|(listed, _)| name::same(listed, player))
        };
        [Ranking::QuickestWin, Ranking::Streak]
            .into_iter()
            .filter(|&ranking| {
                after.figure(ranking) != before.figure(ranking) && is_listed(ranking)
            })
            .find_map(|ranking| Some(HighScore { ranking, figure: after.figure(ranking)? }))
    }

    pub(super) fn tally(&mut self, game: &Game) {
        let Some(finish) = game.finish else { return };
        let contest = Contest::of(game.terms());
        self.add_to_current(&game.names(), game.opponent, Tally::of(Seat::One, finish.winner));
        for &seat in people(game.opponent) {
            let careers = &mut self.records_mut(&game.player(seat).name).careers;
            careers.entry(contest).or_default().add_result(game, seat, finish);
        }
        if let Some(rung) = game.rung.filter(|_| !game.assisted) {
            let side = |seat: Seat| game.opener.side_of(seat);
            let outcome = finish.winner.map(side).map_or(Outcome::Draw, Outcome::Won);
            let (player, own): (_, Side) = (&game.player(Seat::One).name, side(Seat::One));
            self.climb(player, contest.game, game.played.day, |climb| {
                climb.after(rung, outcome, own)
            });
        }
    }

    pub(super) fn pick_rung(&mut self, player: &str, game: Kind, rung: Rung, day: u32) {
        self.climb(player, game, day, |climb| climb.picked(rung));
    }

    pub(super) fn end_streaks(&mut self, game: &Game) {
        for &seat in people(game.opponent) {
            let place = self.places.get(&name::key(&game.player(seat).name));
            let careers = place.map(|&place| &mut self.players[place].careers);
            if let Some(career) = careers.and_then(|all| all.get_mut(&Contest::of(game.terms()))) {
                career.streak = 0;
            }
        }
    }

    pub(super) fn reset(&mut self, names: &[String; 2], against: Opponent) {
        self.current.remove(&pairing(names, against).0);
    }

    pub(super) fn add_to_current(&mut self, names: &[String; 2], against: Opponent, score: Tally) {
        let (pairing, swapped) = pairing(names, against);
        self.current.entry(pairing).or_default().add(score.swapped_if(swapped));
    }

    /// Merges a whole career into the player's, as for another spelling of their name.
    pub(super) fn add_career(&mut self, player: &str, contest: Contest, other: Career) {
        let career = self.records_mut(player).careers.entry(contest).or_default();
        career.plain.add(other.plain);
        career.assisted.add(other.assisted);
        career.streak = career.streak.max(other.streak);
        career.best_streak = career.best_streak.max(other.best_streak);
        career.quickest_win = career.quickest_win.into_iter().chain(other.quickest_win).min();
    }

    fn climb(&mut self, player: &str, game: Kind, day: u32, step: impl FnOnce(Climb) -> Climb) {
        let start = || Ladder { climb: Climb::new(game.rules()), history: Vec::new() };
        let ladder = self.records_mut(player).ladders.entry(game).or_insert_with(start);
        ladder.climb = step(ladder.climb);
        ladder.history.push((day, ladder.climb.rung()));
    }

    fn records(&self, player: &str) -> Option<&Records> {
        self.places.get(&name::key(player)).map(|&place| &self.players[place])
    }

    fn records_mut(&mut self, player: &str) -> &mut Records {
        let place = *self.places.entry(name::key(player)).or_insert(self.players.len());
        if place == self.players.len() {
            self.players.push(Records { name: player.to_owned(), ..Records::default() });
        }
        &mut self.players[place]
    }
}
