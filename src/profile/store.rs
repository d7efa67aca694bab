//! Where the save is kept: a folder, or the browser's storage.

use crate::words::say;

/// A larger main document is refused unread.
pub(crate) const LARGEST_SAVE: usize = 4 << 20;
/// And so is a larger backup.
pub(crate) const LARGEST_BACKUP: usize = 64 << 20;
/// Milliseconds between attempts while saving fails.
pub(crate) const RETRY: u64 = 2_000;

/// A place that several windows may be saving to.
pub(crate) trait Store: Send {
    /// Reports what has changed since the last call, which the first time is everything. Then it
    /// carries out `batch`, unless [`Batch::clashes_with`] that news.
    fn sync(&mut self, batch: &Batch) -> Report;
}

/// The name of one document.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    /// Everything but the games.
    Main,
    /// The last good copy of that.
    Spare,
    /// One game, by its id as text.
    Game(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) key: Key,
    /// `None` for one that is removed.
    pub(crate) text: Option<String>,
    /// What was wrong with it before it became text.
    pub(crate) damage: Option<Damage>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Batch {
    /// To be kept byte for byte under a new name, before anything is written.
    pub(crate) set_aside: Vec<Key>,
    /// In order, and each one wholly or not at all.
    pub(crate) writes: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub(crate) news: Vec<Entry>,
    /// The name of the first thing set aside.
    pub(crate) set_aside: Option<String>,
    pub(crate) fault: Option<Fault>,
    pub(crate) nearly_full: bool,
}

/// Why nothing can be saved.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform has every kind")]
pub(crate) enum Fault {
    DiskFull,
    ReadOnly,
    NotAFolder,
    NotAFile(&'static str),
    Unreadable(&'static str),
    Locked,
    StorageBlocked,
    StorageFull,
    NewerVersion,
    /// In the system's own words.
    Other(String),
}

/// Why a document cannot be read as it stands.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform has every kind")]
pub(crate) enum Damage {
    Empty,
    CutShort,
    NotText,
    NotASave,
    TooDeep,
    /// With the limit in megabytes.
    TooLarge(usize),
    NotJson {
        line: usize,
    },
    /// With the path to its key.
    WrongValue(String),
    /// A move, counted from 1, and its text.
    BadMove(usize, String),
}

impl Entry {
    pub(crate) fn new(key: Key, text: Option<String>) -> Self {
        Self { key, text, damage: None }
    }
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.set_aside.is_empty()
    }

    /// Whether it would write over something that its sender has not seen. A new main document
    /// always clashes, since it may come from a newer version, and so does new damage.
    pub(crate) fn clashes_with(&self, news: &[Entry]) -> bool {
        let keys: std::collections::HashSet<_> =
            self.writes.iter().map(|entry| &entry.key).collect();
        news.iter()
            .any(|new| new.key == Key::Main || new.damage.is_some() || keys.contains(&new.key))
    }
}

impl Fault {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::DiskFull => say!("fault-disk-full"),
            Self::ReadOnly => say!("fault-read-only"),
            Self::NotAFolder => say!("fault-not-a-folder"),
            Self::NotAFile(file) => say!("fault-not-a-file", file = *file),
            Self::Unreadable(file) => say!("fault-unreadable", file = *file),
            Self::Locked => say!("fault-locked"),
            Self::StorageBlocked => say!("fault-storage-blocked"),
            Self::StorageFull => say!("fault-storage-full"),
            Self::NewerVersion => say!("fault-newer-version"),
            Self::Other(cause) => say!("fault-other", cause = cause),
        }
    }
}

impl Damage {
    /// One whole sentence.
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Empty => say!("damage-empty"),
            Self::CutShort => say!("damage-cut-short"),
            Self::NotText => say!("damage-not-text"),
            Self::NotASave => say!("damage-not-a-save"),
            Self::TooDeep => say!("damage-too-deep"),
            Self::TooLarge(limit) => say!("damage-too-large", limit = *limit),
            Self::NotJson { line } => say!("damage-not-json", line = *line),
            Self::WrongValue(key) => say!("damage-wrong-value", key = key),
            Self::BadMove(number, text) => say!("damage-bad-move", number = *number, text = text),
        }
    }
}
