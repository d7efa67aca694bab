//! Everything that is remembered about the household, and the save that keeps it.

mod ledger;
pub(crate) mod name;
mod notebook;
mod save;
mod scores;
mod settings;
pub(crate) mod store;

use serde::{Deserialize, Serialize};

use self::ledger::Ledger;
pub(crate) use self::{
    notebook::{Note, Notebook},
    save::{Autosave, News},
    scores::{Career, Contest, HighScore, Ranking, Scores, Tally},
    settings::{OpponentKind, Settings, Starter},
    store::{LARGEST_BACKUP, Store},
};
use crate::{
    engine::Rung,
    game::{Game, GameId, Games, Kind, Moment, Opponent, Seat},
};

#[derive(Debug, Default)]
pub(crate) struct Profile {
    pub(crate) household: Household,
    pub(crate) games: Games,
    /// Worked out from the games and the ledger, and never saved.
    scores: Scores,
}

/// All that is saved but the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Household {
    pub(crate) settings: Settings,
    pub(crate) puzzles: Notebook,
    #[serde(rename = "scores")]
    ledger: Ledger,
    /// The game last on the board.
    pub(crate) current: Option<GameId>,
    /// The game last on the board that had a streak at stake.
    pub(crate) under_way: Option<GameId>,
    /// Who opens next when the players take turns.
    pub(crate) due_to_open: Seat,
}

/// What a reset wiped, for putting it back.
#[derive(Clone, Debug)]
pub(crate) struct Wiped {
    games: Vec<Game>,
    ledger: Ledger,
}

impl Profile {
    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// A time later than all that has happened, however the device's clock is set.
    pub(crate) fn after_everything(&self, clock: Moment) -> Moment {
        let latest = self.games.latest().max(self.household.ledger.latest());
        Moment { at: clock.at.max(latest.saturating_add(1)), ..clock }
    }

    /// Adds a game that has just finished to the scores, and returns any new high score.
    pub(crate) fn count(&mut self, id: GameId) -> Option<HighScore> {
        self.scores.add_result(self.games.get(id)?)
    }

    pub(crate) fn give_up(&mut self, id: GameId, now: Moment) {
        if let Some(game) = self.games.get(id).filter(|game| game.is_at_stake()) {
            self.scores.end_streaks(game);
            self.games.change(id, |game| game.given_up = Some(now.at));
        }
    }

    pub(crate) fn reset_current_score(
        &mut self,
        names: [String; 2],
        against: Opponent,
        now: Moment,
    ) {
        self.household.ledger.reset(names, against, now);
        self.recount();
    }

    pub(crate) fn pick_rung(&mut self, player: String, game: Kind, rung: Rung, now: Moment) {
        self.household.ledger.pick(player, game, rung, now, self.games.latest());
        self.recount();
    }

    pub(crate) fn has_anything_to_wipe(&self) -> bool {
        !self.scores.players().is_empty() || self.games.all().any(Game::is_over)
    }

    /// What [`Profile::reset_everything`] would wipe.
    pub(crate) fn to_wipe(&self) -> Wiped {
        let games = self.games.all().filter(|game| game.is_over() || game.deleted);
        Wiped { games: games.cloned().collect(), ledger: self.household.ledger.clone() }
    }

    /// Wipes every result and finished game. Unfinished games and puzzles stay.
    pub(crate) fn reset_everything(&mut self) {
        self.to_wipe().games.iter().for_each(|game| self.games.remove(game.id));
        self.household.ledger = Ledger::default();
        self.recount();
    }

    pub(crate) fn put_back(&mut self, wiped: Wiped) {
        for game in wiped.games {
            self.games.merge(game);
        }
        self.household.ledger.extend(wiped.ledger);
        self.recount();
    }

    fn recount(&mut self) {
        self.scores = self.household.ledger.count(&self.games);
    }
}
