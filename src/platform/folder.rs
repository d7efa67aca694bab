//! The save as a file in a folder, for the desktop and Android.

use std::{
    any::Any,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::PathBuf,
    thread,
    time::Duration,
};

use crate::profile::{LARGEST_SAVE, Store};

const SAVE: &str = "save.json";
/// Another window holds the lock for a few milliseconds; one that is stuck must not hang this one.
const LOCK_ATTEMPTS: u32 = 500;

pub(crate) struct FolderStore {
    folder: PathBuf,
}

impl FolderStore {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn read_save(&self) -> io::Result<Vec<u8>> {
        let path = self.folder.join(SAVE);
        // Opening a pipe would wait for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("save.json is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write_save(&self, text: &str) -> io::Result<()> {
        let draft = self.folder.join("save.json.new");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        fs::rename(draft, self.folder.join(SAVE))
    }

    /// Copies rather than moves, so that a kill just afterwards still finds a save to recover.
    fn copy_aside(&self) -> io::Result<String> {
        let mut names = (1..).map(|number: u32| format!("save.damaged-{number}.json"));
        let name = names.find(|name| !self.folder.join(name).exists()).unwrap_or_default();
        let path = self.folder.join(&name);
        let mut copy = File::create_new(&path)?;
        File::open(self.folder.join(SAVE))
            .and_then(|mut save| io::copy(&mut save, &mut copy))
            .and_then(|_| copy.sync_data())
            .inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(name)
    }

    fn lock_folder(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("save.lock"))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                // Some file systems have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another window has locked the save"))
    }
}

impl Store for FolderStore {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        match self.read_save() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                Err(io::Error::new(error.kind(), "save.json may not be read"))
            }
            read => read.map(Some).map_err(in_plain_words),
        }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.write_save(text).map_err(in_plain_words)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        self.copy_aside().map_err(in_plain_words)
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(self.lock_folder().map_err(in_plain_words)?))
    }
}

fn in_plain_words(error: io::Error) -> io::Error {
    let words = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "the data folder is read-only"
        }
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "the data folder is a file",
        _ => return error,
    };
    io::Error::new(error.kind(), words)
}
