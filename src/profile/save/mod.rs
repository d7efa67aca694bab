//! Keeps the profile and the game in a [`Store`], and never destroys what it cannot read.

pub(super) mod by_name;
mod format;
mod salvage;
#[cfg(test)]
mod tests;

use std::io;

use self::format::{Reading, Save};
use super::{Profile, Settings, Store};
use crate::game::Game;

pub(crate) struct Keeper {
    store: Box<dyn Store>,
    /// The bytes last seen in the store. Any others were put there by another window.
    bytes: Option<Vec<u8>>,
    /// What those bytes hold.
    stored: Save,
    /// This window's settings and game at its last save, to tell which it has changed since.
    own: (Settings, Game),
    /// Whether each of those has changes that a failed attempt left unsaved.
    behind: (bool, bool),
    /// How many changes of score it left unsaved.
    changes_tried: usize,
    warned: bool,
    notices: Vec<String>,
}

impl Keeper {
    /// Loads whatever can be loaded. Trouble becomes a notice, never a failure.
    pub(crate) fn open(store: Box<dyn Store>) -> (Self, Profile, Game) {
        let stored = Save::default();
        let own = (stored.settings.clone(), stored.game.clone());
        let mut keeper = Self {
            store,
            bytes: None,
            stored,
            own,
            behind: (false, false),
            changes_tried: 0,
            warned: false,
            notices: Vec::new(),
        };
        if let Err(trouble) = keeper.load() {
            keeper.warn(&trouble);
        }
        let Save { settings, game, scores } = keeper.stored.clone();
        keeper.own = (settings.clone(), game.clone());
        (keeper, Profile { settings, scores, unsaved: Vec::new() }, game)
    }

    fn load(&mut self) -> io::Result<()> {
        // A folder that cannot be locked can still be read.
        let lock = self.store.lock();
        if let Some(damage) = self.read(true)? {
            lock?;
            self.set_aside(&damage)?;
            self.write()?;
        }
        Ok(())
    }

    /// Saves, if anything has changed.
    pub(crate) fn keep(&mut self, profile: &mut Profile, game: &Game) {
        let changed = (profile.settings != self.own.0, *game != self.own.1);
        if changed == (false, false) && profile.unsaved.len() == self.changes_tried {
            return;
        }
        self.own = (profile.settings.clone(), game.clone());
        let due = (changed.0 || self.behind.0, changed.1 || self.behind.1);
        let outcome = self.merge_and_write(profile, due);
        self.behind = if outcome.is_err() { due } else { (false, false) };
        self.changes_tried = profile.unsaved.len();
        if let Err(trouble) = outcome {
            self.warn(&trouble);
        }
    }

    fn merge_and_write(
        &mut self,
        profile: &mut Profile,
        (settings, game): (bool, bool),
    ) -> io::Result<()> {
        let _lock = self.store.lock()?;
        if let Some(damage) = self.read(false)? {
            self.set_aside(&damage)?;
        }
        let mut save = self.stored.clone();
        if settings {
            save.settings = self.own.0.clone();
        }
        if game {
            save.game = self.own.1.clone();
        }
        for change in &profile.unsaved {
            save.scores.apply(change);
        }
        profile.scores = save.scores.clone();
        let before = std::mem::replace(&mut self.stored, save);
        self.write().inspect_err(|_| self.stored = before)?;
        profile.unsaved.clear();
        Ok(())
    }

    /// Catches up with the store. A damaged save is taken for what it is worth only on the
    /// `first` reading: later, what this window remembers is better.
    fn read(&mut self, first: bool) -> io::Result<Option<Damage>> {
        let Some(bytes) = self.store.read()?.filter(|bytes| Some(bytes) != self.bytes.as_ref())
        else {
            return Ok(None);
        };
        match format::read(&bytes) {
            Reading::Newer => {
                Err(io::Error::other("the save comes from a newer version of the game"))
            }
            Reading::Sound(save) => {
                (self.stored, self.bytes) = (save, Some(bytes));
                Ok(None)
            }
            Reading::Damaged { recovered, cause } => {
                if first {
                    self.stored = recovered;
                }
                Ok(Some(Damage { bytes, cause }))
            }
        }
    }

    fn set_aside(&mut self, damage: &Damage) -> io::Result<()> {
        let Damage { bytes, cause } = damage;
        let name = self.store.set_aside().map_err(|trouble| {
            io::Error::other(format!(
                "the save is damaged ({cause}) and cannot be set aside: {trouble}"
            ))
        })?;
        self.bytes = Some(bytes.clone());
        self.notices.push(format!(
            "The save was damaged: {cause}. What could be read is back, and the original is kept as {name}."
        ));
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let text = format::write(&self.stored)?;
        self.store.write(&text)?;
        self.bytes = Some(text.into_bytes());
        Ok(())
    }

    fn warn(&mut self, trouble: &io::Error) {
        if !std::mem::replace(&mut self.warned, true) {
            self.notices.push(format!("Not saving: {trouble}. You can still play."));
        }
    }

    /// What the player should be told, once.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        (!self.notices.is_empty()).then(|| std::mem::take(&mut self.notices).join(" "))
    }
}

struct Damage {
    bytes: Vec<u8>,
    cause: String,
}
