//! Reading and replacing whole files without ever losing one.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Write},
    path::{Path, PathBuf},
};

use crate::profile::store::Fault;

/// The file, or `None` if there is none yet.
pub(super) fn open(folder: &Path, name: &'static str) -> Result<Option<File>, Fault> {
    let path = folder.join(name);
    // Opening a pipe would wait for ever.
    let opened =
        fs::metadata(&path).and_then(|about| about.is_file().then(|| File::open(path)).transpose());
    match opened {
        Ok(None) => Err(Fault::NotAFile(name)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(Fault::Unreadable(name)),
        opened => Ok(opened?),
    }
}

/// The text, whichever byte-order mark an editor has given it, and whether any of it was not text.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub(super) fn decode(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, bool) {
    let (text, _, garbled) = encoding_rs::UTF_8.decode(bytes);
    (text, garbled)
}

/// No editor reaches an app's private folder.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub(super) fn decode(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

/// Replaces a file wholly or not at all. If it is a link, it stays one.
pub(super) fn replace(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let path = folder.join(name);
    let target =
        fs::canonicalize(&path).or_else(|_| fs::read_link(&path).map(|to| folder.join(to)));
    let target = target.unwrap_or(path);
    let mut draft = target.clone().into_os_string();
    draft.push(".new");
    let mut file = File::create(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()?;
    fs::rename(draft, target)
}

/// Copies a file to a name not yet in use, and returns that name. It is not moved, so that a
/// kill just afterwards still finds something to recover.
pub(super) fn copy_aside(folder: &Path, name: &str) -> io::Result<String> {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let mut names = (1..).map(|number: u32| format!("{stem}.damaged-{number}.{extension}"));
    let aside = names.find(|aside| !folder.join(aside).exists()).unwrap_or_default();
    let path: PathBuf = folder.join(&aside);
    let copy = File::create_new(&path)?;
    File::open(folder.join(name))
        .and_then(|original| pour(original, copy))
        .inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(aside)
}

/// Not `io::copy`, which calls `copy_file_range`: early Android kills an app for that.
fn pour(from: File, mut to: File) -> io::Result<()> {
    let mut from = BufReader::new(from);
    while let chunk @ [_, ..] = from.fill_buf()? {
        let length = chunk.len();
        to.write_all(chunk)?;
        from.consume(length);
    }
    to.sync_data()
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::NotAFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}
