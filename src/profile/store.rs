use std::io;

/// A larger save is refused unread.
pub(crate) const LARGEST_SAVE: usize = 4 << 20;
/// And so is a larger backup.
pub(crate) const LARGEST_BACKUP: usize = 64 << 20;

/// Where the save is kept: a folder, or the browser's storage.
///
/// An error's text is shown to the player, so it should name the cause in a few plain words.
pub(crate) trait Store {
    /// The save, or `None` if there is none yet. Reading may stop once past [`LARGEST_SAVE`].
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the save: wholly, or on an error not at all.
    fn write(&mut self, text: &str) -> io::Result<()>;

    /// Keeps the save byte for byte under a name that is not yet in use, and returns that name.
    fn set_aside(&mut self) -> io::Result<String>;

    /// Keeps other windows from saving until the guard is dropped, where they could interleave.
    fn lock(&mut self) -> io::Result<Box<dyn std::any::Any>> {
        Ok(Box::new(()))
    }
}
