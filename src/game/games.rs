//! Every game, by id, and which of them have yet to be saved.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, GameId};
use crate::rules::Record;

#[derive(Clone, Debug, Default)]
pub(crate) struct Games {
    by_id: BTreeMap<GameId, Game>,
    /// Added, changed or removed since the last save.
    changed: BTreeSet<GameId>,
    /// Counts every change, so that a screen knows when to list them again.
    version: u64,
    /// The time of the latest move in any of them.
    latest: u64,
}

impl Games {
    pub(crate) fn get(&self, id: GameId) -> Option<&Game> {
        self.by_id.get(&id).filter(|game| !game.deleted)
    }

    /// Those that a player can open.
    pub(crate) fn kept(&self) -> impl Iterator<Item = &Game> {
        self.all().filter(|game| game.has_moves())
    }

    /// With the empty game on the board, and what is left of deleted ones.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Game> {
        self.by_id.values()
    }

    pub(crate) fn contains(&self, id: GameId) -> bool {
        self.by_id.contains_key(&id)
    }

    /// The latest game with exactly these moves.
    pub(crate) fn with_record(&self, record: &Record) -> Option<&Game> {
        self.kept().filter(|game| game.record == *record).max_by_key(|game| game.played)
    }

    pub(crate) fn version(&self) -> u64 {
        self.version
    }

    pub(crate) fn latest(&self) -> u64 {
        self.latest
    }

    /// Adds a game, or replaces the one with its id.
    pub(crate) fn put(&mut self, mut game: Game) {
        let old = self.by_id.get(&game.id);
        if old == Some(&game) {
            return;
        }
        game.revision = game.revision.max(old.map_or(0, |old| old.revision)).saturating_add(1);
        if is_worth_saving(&game) || old.is_some_and(is_worth_saving) {
            self.changed.insert(game.id);
        }
        self.insert(game);
    }

    pub(crate) fn change(&mut self, id: GameId, change: impl FnOnce(&mut Game)) {
        if let Some(mut game) = self.get(id).cloned() {
            change(&mut game);
            self.put(game);
        }
    }

    /// Deletes a game, but not what it did to the scores.
    pub(crate) fn delete(&mut self, id: GameId) {
        match self.get(id) {
            Some(game) if game.finish.is_some() || game.given_up.is_some() => {
                self.change(id, |game| {
                    (game.record, game.replaced, game.deleted) = (game.record.first(0), None, true);
                });
            }
            Some(_) => self.remove(id),
            None => {}
        }
    }

    /// Removes a game without trace.
    pub(crate) fn remove(&mut self, id: GameId) {
        if self.by_id.remove(&id).is_some_and(|game| is_worth_saving(&game)) {
            self.changed.insert(id);
        }
        self.version += 1;
    }

    /// Takes in a version of a game from a backup or an undone delete, and loses the moves of
    /// neither. If they disagree it becomes a game of its own, whose id is returned.
    pub(crate) fn merge(&mut self, other: Game) -> Option<GameId> {
        let Some(own) = self.by_id.get(&other.id) else {
            self.put(other);
            return None;
        };
        let reaches = |one: &Game, two: &Game| {
            two.deleted && (!one.deleted || one.revision >= two.revision)
                || !one.deleted
                    && one.terms() == two.terms()
                    && one.record.moves().starts_with(two.record.moves())
        };
        let merged = match (reaches(own, &other), reaches(&other, own)) {
            (true, _) => with_history_of(own.clone(), &other),
            (_, true) => with_history_of(other, own),
            _ => {
                let id = GameId::derived_from(&format!("{} {}", other.id, other.record));
                return self.merge(Game { id, ..other }).or(Some(id));
            }
        };
        self.put(merged);
        None
    }

    /// Takes in what another window has saved under `id`. If this window has moved differently,
    /// its version becomes a game of its own, whose id is returned.
    pub(crate) fn receive(&mut self, id: GameId, saved: Option<Game>) -> Option<GameId> {
        let unsaved = self.changed.contains(&id);
        let Some(saved) = saved else {
            if !unsaved {
                self.by_id.remove(&id);
                self.version += 1;
            }
            return None;
        };
        let revision = saved.revision;
        let own = self.insert(saved)?;
        self.changed.remove(&id);
        if unsaved || own.revision >= revision { self.merge(own) } else { None }
    }

    /// The ids to save. Any that then fail are handed back with [`Games::mark_unsaved`].
    pub(crate) fn take_changed(&mut self) -> BTreeSet<GameId> {
        std::mem::take(&mut self.changed)
    }

    pub(crate) fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    pub(crate) fn mark_unsaved(&mut self, ids: impl IntoIterator<Item = GameId>) {
        self.changed.extend(ids);
    }

    /// What the save should hold under `id`.
    pub(crate) fn to_save(&self, id: GameId) -> Option<&Game> {
        self.by_id.get(&id).filter(|game| is_worth_saving(game))
    }

    fn insert(&mut self, game: Game) -> Option<Game> {
        self.version += 1;
        self.latest = self.latest.max(game.played.at).max(game.given_up.unwrap_or(0));
        self.by_id.insert(game.id, game)
    }
}

/// An empty game is saved only while it has a history: an Undo to offer, or help already had.
fn is_worth_saving(game: &Game) -> bool {
    game.has_moves() || game.begun || game.assisted || game.deleted || game.replaced.is_some()
}

/// `game`, which has all the moves of `other`, with whatever else has happened to that.
fn with_history_of(game: Game, other: &Game) -> Game {
    let same_moves = game.record == other.record;
    Game {
        begun: game.begun || other.begun,
        // A result is final.
        assisted: game.assisted || other.assisted && game.finish.is_none(),
        given_up: game.given_up.or(other.given_up),
        correspondence: game.correspondence.max(other.correspondence),
        summary: game.summary.or(other.summary.filter(|_| same_moves)),
        searched: game.searched || other.searched && same_moves,
        ..game
    }
}
