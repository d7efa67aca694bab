//! Keeps the profile and a [`Store`](super::Store) in step, and never destroys what it cannot read.
//!
//! Nothing here touches the store: it makes a [`Batch`] for the host, and reads its [`Report`].

mod backup;
pub(super) mod by_name;
mod format;
mod lenient;
mod merge;
mod saved_game;
#[cfg(test)]
mod tests;
mod version_1;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use self::format::{Reading, Refusal};
use super::{
    Household, Profile,
    store::{Batch, Damage, Entry, Fault, Key, RETRY, Report},
};
use crate::{game::GameId, words::say};

pub(crate) struct Autosave {
    /// The main document as the store has it, with whatever this release does not know.
    stored: Value,
    /// What this release makes of that.
    known: Household,
    /// It has been mended or migrated, and the store has yet to hear.
    stale: bool,
    /// The store's last good copy.
    spare: Option<String>,
    /// The text of games that only a later release can play, by id, and whether it is saved.
    foreign: BTreeMap<String, (String, bool)>,
    /// Games that are read after the first frame.
    waiting: Vec<Entry>,
    /// What must be set aside before anything is written over it, and the first cause.
    damaged: Option<(Vec<Key>, Damage)>,
    in_flight: Option<Sent>,
    failing: Option<Failure>,
    /// The save comes from a later release, and is left alone.
    newer: bool,
    nearly_full: bool,
    news: Vec<News>,
}

struct Sent {
    batch: Batch,
    games: BTreeSet<GameId>,
    main: Option<(Value, Household)>,
    at: u64,
}

/// The last attempt failed. The next comes with time, or with a further change.
struct Failure {
    at: u64,
    tried: (Household, u64),
}

/// What the app should know after a report.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    NotSaving(Fault),
    SavingAgain,
    /// With the name that the original is kept under.
    Mended(Damage, String),
    NearlyFull,
    /// Two windows moved differently in a game, so this one's version has a new id.
    Forked {
        from: GameId,
        to: GameId,
    },
}

impl News {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::NotSaving(fault) => fault.words(),
            Self::SavingAgain => say!("saving-again"),
            Self::Mended(cause, file) => {
                format!("{} {}", cause.words(), say!("save-mended", file = file))
            }
            Self::NearlyFull => say!("storage-nearly-full"),
            Self::Forked { .. } => say!("game-forked"),
        }
    }
}

impl Autosave {
    /// Loads the store's first report, but for the games that the first frame can do without.
    pub(crate) fn open(mut report: Report) -> (Self, Profile) {
        let known = Household::default();
        let mut profile = Profile::default();
        let mut autosave = Self {
            stored: format::to_json(&known),
            known,
            stale: false,
            spare: None,
            foreign: BTreeMap::new(),
            waiting: Vec::new(),
            damaged: None,
            in_flight: None,
            failing: None,
            newer: false,
            nearly_full: false,
            news: Vec::new(),
        };
        let is_game = |entry: &mut Entry| matches!(entry.key, Key::Game(_));
        let mut games: Vec<_> = report.news.extract_if(.., is_game).collect();
        autosave.answer(report, &mut profile);

        let Household { current, under_way, .. } = profile.household;
        let wanted = [current, under_way].map(|id| id.map(|id| Key::Game(id.to_string())));
        let is_wanted = |entry: &mut Entry| wanted.iter().flatten().any(|key| *key == entry.key);
        autosave.take_in(games.extract_if(.., is_wanted).collect(), &mut profile);
        autosave.waiting = games;
        (autosave, profile)
    }

    pub(crate) fn is_loading(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn finish_loading(&mut self, profile: &mut Profile) {
        let waiting = std::mem::take(&mut self.waiting);
        self.take_in(waiting, profile);
    }

    pub(crate) fn is_nearly_full(&self) -> bool {
        self.nearly_full
    }

    /// Whether there is anything to write at the time `now`, in milliseconds.
    pub(crate) fn is_due(&self, profile: &Profile, now: u64) -> bool {
        let unsaved = self.stale
            || self.damaged.is_some()
            || profile.games.has_changed()
            || profile.household != self.known
            || self.foreign.values().any(|&(_, saved)| !saved);
        let worth_trying = |Failure { at, tried }: &Failure| {
            now.abs_diff(*at) >= RETRY
                || tried.0 != profile.household
                || tried.1 != profile.games.version()
        };
        // A game that is yet to be read may be a later version of one that is to be written.
        unsaved
            && !self.newer
            && !self.is_loading()
            && self.failing.as_ref().is_none_or(worth_trying)
    }

    /// Makes the next attempt come at once.
    pub(crate) fn hurry(&mut self) {
        if let Some(failure) = &mut self.failing {
            failure.tried.1 = u64::MAX;
        }
    }

    /// What to send to the store: nothing, just to hear its news, unless a save is due.
    pub(crate) fn next_batch(&mut self, profile: &mut Profile, now: u64) -> Batch {
        let mut sent =
            Sent { batch: Batch::default(), games: BTreeSet::new(), main: None, at: now };
        if self.is_due(profile, now) {
            sent.games = profile.games.take_changed();
            // Games first: a migration cut short must leave the old main document in place.
            let own = sent
                .games
                .iter()
                .map(|&id| (id.to_string(), profile.games.to_save(id).map(saved_game::write)));
            let foreign = self.foreign.iter().filter(|(_, (_, saved))| !saved);
            let games = own.chain(foreign.map(|(id, (text, _))| (id.clone(), Some(text.clone()))));
            sent.batch.writes.extend(games.map(|(id, text)| Entry::new(Key::Game(id), text)));
            if self.stale || profile.household != self.known {
                let json = self.main_document(profile);
                let text = Some(json.to_string());
                sent.batch
                    .writes
                    .extend([Key::Main, Key::Spare].map(|key| Entry::new(key, text.clone())));
                sent.main = Some((json, profile.household.clone()));
            }
            sent.batch.set_aside = self.damaged.iter().flat_map(|(keys, _)| keys.clone()).collect();
        }
        self.in_flight.insert(sent).batch.clone()
    }

    /// Takes the store's report on the last batch.
    pub(crate) fn answer(&mut self, report: Report, profile: &mut Profile) {
        let Report { news, set_aside, fault, nearly_full } = report;
        if let Some((name, (_, cause))) =
            set_aside.and_then(|name| Some((name, self.damaged.take()?)))
        {
            self.news.push(News::Mended(cause, name));
        }
        let sent = self.in_flight.take();
        let tried_at = sent.as_ref().map(|sent| (!sent.batch.is_empty()).then_some(sent.at));
        match sent {
            Some(sent) if fault.is_some() || sent.batch.clashes_with(&news) => {
                profile.games.mark_unsaved(sent.games);
            }
            Some(sent) if !sent.batch.is_empty() => self.note_written(sent.main),
            _ => {}
        }
        self.take_in(news, profile);
        // Only a failure to load or to write is one to report: a look for news can wait.
        if let Some((fault, at)) = fault.zip(tried_at.unwrap_or(Some(0))) {
            let tried = (profile.household.clone(), profile.games.version());
            if self.failing.replace(Failure { at, tried }).is_none() {
                self.news.push(News::NotSaving(fault));
            }
        }
        if nearly_full && !self.nearly_full {
            self.news.push(News::NearlyFull);
        }
        self.nearly_full = nearly_full;
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn note_written(&mut self, main: Option<(Value, Household)>) {
        if let Some((json, household)) = main {
            (self.spare, self.stale) = (Some(json.to_string()), false);
            (self.stored, self.known) = (json, household);
        }
        self.damaged = None;
        self.foreign.values_mut().for_each(|(_, saved)| *saved = true);
        self.news.extend(self.failing.take().map(|_| News::SavingAgain));
    }

    /// The stored document with this window's changes in it.
    fn main_document(&self, profile: &Profile) -> Value {
        let (base, mine) = (format::to_json(&self.known), format::to_json(&profile.household));
        // What the store leaves out is filled in, so that it spells out every setting.
        let whole = merge::three_way(&Value::Null, &self.stored, &base);
        merge::three_way(&base, &mine, &whole)
    }

    fn take_in(&mut self, news: Vec<Entry>, profile: &mut Profile) {
        if news.is_empty() {
            return;
        }
        let mut main = None;
        for entry in news {
            match entry.key {
                Key::Main => main = Some(entry),
                Key::Spare => self.spare = entry.text,
                Key::Game(_) if self.newer => {}
                Key::Game(_) => self.take_in_game(entry, profile),
            }
        }
        if let Some(entry) = main {
            self.take_in_main(entry, profile);
        }
        profile.recount();
    }

    fn take_in_main(&mut self, Entry { text, damage, .. }: Entry, profile: &mut Profile) {
        let Some(text) = text else {
            // It has been removed, so what this window remembers is all that there is.
            (self.stale, self.newer) = (true, false);
            return;
        };
        let reading = format::read(&text);
        let was_newer = std::mem::replace(&mut self.newer, matches!(reading, Err(Refusal::Newer)));
        match reading {
            Err(Refusal::Newer) if was_newer => {}
            Err(Refusal::Newer) => self.news.push(News::NotSaving(Fault::NewerVersion)),
            Err(Refusal::Damaged(cause)) => {
                if let Some(spare) =
                    self.spare.as_deref().and_then(|spare| format::read(spare).ok())
                {
                    self.adopt(spare, profile);
                }
                self.note_damage(Key::Main, damage.unwrap_or(cause));
            }
            Ok(mut reading) => {
                let damage = damage.or(reading.damage.take());
                self.adopt(reading, profile);
                damage.into_iter().for_each(|cause| self.note_damage(Key::Main, cause));
            }
        }
    }

    /// Takes another version of the main document, with this window's unsaved changes on top.
    fn adopt(&mut self, reading: Reading, profile: &mut Profile) {
        let [base, mine, theirs] =
            [&self.known, &profile.household, &reading.household].map(format::to_json);
        let mut merged = merge::three_way(&base, &mine, &theirs);
        if let Some(household) = format::read_household(&mut merged, &mut None) {
            profile.household = household;
        }
        self.stale = reading.migrated;
        (self.stored, self.known) = (reading.json, reading.household);
        for game in reading.games {
            profile.games.merge(game);
        }
        self.add_foreign(reading.foreign);
    }

    fn add_foreign(&mut self, games: Vec<(String, String)>) {
        for (id, text) in games {
            self.foreign.entry(id).or_insert((text, false));
        }
    }

    fn take_in_game(&mut self, Entry { key, text, mut damage }: Entry, profile: &mut Profile) {
        let Key::Game(name) = &key else { return };
        self.foreign.remove(name);
        let game = text.as_deref().map(|text| saved_game::read(text, &mut damage));
        match (name.parse::<GameId>(), game) {
            (Ok(id), None) if damage.is_none() => drop(profile.games.receive(id, None)),
            (Ok(id), Some(Some(game))) if game.id == id => {
                let forked = profile.games.receive(id, Some(game));
                self.news.extend(forked.map(|to| News::Forked { from: id, to }));
                profile.games.mark_unsaved(damage.as_ref().map(|_| id));
            }
            // Unless it is damaged, it is left as it is for the release that wrote it.
            _ => self
                .foreign
                .extend(text.filter(|_| damage.is_none()).map(|text| (name.clone(), (text, true)))),
        }
        damage.into_iter().for_each(|cause| self.note_damage(key.clone(), cause));
    }

    fn note_damage(&mut self, key: Key, cause: Damage) {
        self.stale |= key == Key::Main;
        self.damaged.get_or_insert((Vec::new(), cause)).0.push(key);
    }
}
