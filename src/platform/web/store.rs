//! The save in the browser's local storage, by way of quad-storage and `web/page/storage.js`.
//!
//! Each game has a key of its own, so tabs that play different games never write the same one.

use quad_storage::LocalStorage;
use sapp_jsutils::{JsObject, JsObjectWeak};

use crate::profile::store::{Batch, Entry, Fault, Key, Report, Store};

/// Prefixed, because every page opened from a file may share one storage.
const MAIN: &str = "cattail.save";
const SPARE: &str = "cattail.spare";
const GAME: &str = "cattail.game.";

// SAFETY: these take and give only numbers, and never touch the game's memory.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A JSON list of the keys that others have changed. Those in `also` are looked at afresh.
    safe fn storage_changes(also: JsObjectWeak) -> JsObject;
    safe fn storage_copy(from: JsObjectWeak, to: JsObjectWeak);
    safe fn storage_fault() -> u32;
    safe fn storage_is_nearly_full() -> bool;
}

pub(super) struct BrowserStore;

impl Store for BrowserStore {
    fn sync(&mut self, batch: &Batch) -> Report {
        let mut report = Report { news: news(batch), ..Report::default() };
        if !batch.clashes_with(&report.news) {
            report.fault = write(batch, &mut report.set_aside).err();
        }
        Report { nearly_full: storage_is_nearly_full(), ..report }
    }
}

fn news(batch: &Batch) -> Vec<Entry> {
    let written: Vec<_> = batch.writes.iter().map(|entry| name_of(&entry.key)).collect();
    let mut changed = String::new();
    let also = JsObject::string(&serde_json::json!(written).to_string());
    storage_changes(also.weak()).to_string(&mut changed);
    let entry = |name: &String| {
        let key = match name.as_str() {
            MAIN => Key::Main,
            SPARE => Key::Spare,
            _ => Key::Game(name.strip_prefix(GAME)?.to_owned()),
        };
        Some(Entry::new(key, LocalStorage::default().get(name)))
    };
    let names: Vec<String> = serde_json::from_slice(changed.as_bytes()).unwrap_or_default();
    names.iter().filter_map(entry).collect()
}

fn write(batch: &Batch, set_aside: &mut Option<String>) -> Result<(), Fault> {
    let mut storage = LocalStorage::default();
    for key in &batch.set_aside {
        let mut names = (1..).map(|number: u32| format!("{MAIN}.damaged-{number}"));
        let aside = names.find(|name| storage.get(name).is_none()).unwrap_or_default();
        storage_copy(JsObject::string(&name_of(key)).weak(), JsObject::string(&aside).weak());
        last_change()?;
        set_aside.get_or_insert(aside);
        if batch.writes.iter().all(|entry| entry.key != *key) {
            storage.remove(&name_of(key));
        }
    }
    // Every game is tried, since deleting one may make room for another.
    let mut outcome = Ok(());
    for Entry { key, text, .. } in &batch.writes {
        match text {
            _ if *key == Key::Main && outcome == Err(Fault::StorageFull) => break,
            Some(text) => storage.set(&name_of(key), text),
            None => storage.remove(&name_of(key)),
        }
        outcome = outcome.and(last_change());
    }
    outcome
}

fn name_of(key: &Key) -> String {
    match key {
        Key::Main => MAIN.to_owned(),
        Key::Spare => SPARE.to_owned(),
        Key::Game(id) => format!("{GAME}{id}"),
    }
}

/// How the last change went, which quad-storage has no way to say.
fn last_change() -> Result<(), Fault> {
    match storage_fault() {
        0 => Ok(()),
        1 => Err(Fault::StorageBlocked),
        _ => Err(Fault::StorageFull),
    }
}
