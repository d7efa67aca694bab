//! Everything as one file, and the way back in.

use serde_json::Value;

use super::{
    Autosave,
    format::{self, Refusal},
    merge, saved_game,
};
use crate::{
    profile::{Household, LARGEST_BACKUP, Profile, store::Damage},
    words::say,
};

impl Autosave {
    pub(crate) fn backup(&self, profile: &Profile) -> String {
        let own = profile.games.all().filter(|game| game.has_moves() || game.deleted);
        let foreign = self.foreign.values().map(|(text, _)| text.clone());
        format::backup(&self.main_document(profile), own.map(saved_game::write).chain(foreign))
    }

    /// Adds whatever a backup, or a save of any version, has that the profile lacks. A setting is
    /// taken only where the player has kept the usual one. Returns what to tell the player.
    pub(crate) fn restore(&mut self, text: &str, profile: &mut Profile) -> String {
        let reading = match text.len() > LARGEST_BACKUP {
            true => Err(Refusal::Damaged(Damage::TooLarge(LARGEST_BACKUP >> 20))),
            false => format::read(text.trim_start_matches('\u{feff}')),
        };
        let reading = match reading {
            Ok(reading) => reading,
            Err(Refusal::Newer) => return say!("restore-newer"),
            Err(Refusal::Damaged(cause)) => {
                return format!("{} {}", cause.words(), say!("restore-refused"));
            }
        };
        let before =
            (profile.household.clone(), profile.games.version(), profile.games.kept().count());

        let (usual, mine) = (format::to_json(&Household::default()), self.main_document(profile));
        let mut merged = merge::three_way(&usual, &mine, &reading.json);
        if let Some(household) = format::read_household(&mut merged, &mut None) {
            let Household { current, under_way, due_to_open, .. } = profile.household;
            profile.household = Household { current, under_way, due_to_open, ..household };
            // So that what this release does not know is saved too.
            self.stale |= merged != mine;
            self.stored = merge::three_way(&Value::Null, &self.stored, &merged);
        }
        for game in reading.games {
            profile.games.merge(game);
        }
        self.add_foreign(reading.foreign);
        profile.recount();

        let words = match (&profile.household, profile.games.version()) == (&before.0, before.1) {
            true => say!("restore-nothing-new"),
            false => say!("restore-done", count = profile.games.kept().count() - before.2),
        };
        reading.damage.map_or(words.clone(), |cause| format!("{} {words}", cause.words()))
    }
}
