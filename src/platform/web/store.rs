//! The save in the browser's local storage, by way of quad-storage and `web/page/storage.js`.

use std::io;

use quad_storage::LocalStorage;
use sapp_jsutils::{JsObject, JsObjectWeak};

use crate::profile::Store;

/// Prefixed, because every page opened from a file may share one storage.
const KEY: &str = "cattail.save";

// SAFETY: these take and give only numbers, and never touch the game's memory.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn storage_copy(from: JsObjectWeak, to: JsObjectWeak);
    safe fn storage_fault() -> u32;
}

/// Holds nothing itself, so every read sees what other tabs have saved.
pub(super) struct BrowserStore;

impl Store for BrowserStore {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(LocalStorage::default().get(KEY).map(String::into_bytes))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        LocalStorage::default().set(KEY, text);
        last_change()
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let name = (1..)
            .map(|number| format!("{KEY}.damaged-{number}"))
            .find(|name| LocalStorage::default().get(name).is_none())
            .ok_or(io::ErrorKind::StorageFull)?;
        storage_copy(JsObject::string(KEY).weak(), JsObject::string(&name).weak());
        last_change().map(|()| name)
    }
}

/// How the last change went, which quad-storage has no way to say.
fn last_change() -> io::Result<()> {
    match storage_fault() {
        0 => Ok(()),
        1 => Err(io::Error::other("the browser has blocked storage")),
        _ => Err(io::Error::other("the browser's storage is full")),
    }
}
