//! What the screens can ask of the platform.

use super::cue::Cue;

/// What differs between platforms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    /// Without it the toolbar has no fullscreen button.
    pub(crate) fullscreen: bool,
    /// The system edits text fields and sends `Input::SetText`, so the app draws no caret.
    pub(crate) system_text_fields: bool,
    /// Where a hosted page is, without its fragment. Links to games point there.
    pub(crate) address: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Only ever sent while sound is on.
    Sound(Cue),
    /// Stops whatever is sounding.
    Silence,
    /// The platform answers with `Input::Fullscreen` once it has happened.
    Fullscreen(bool),
    /// Answered by `Answer::Copied` or `Answer::CopyFailed`.
    Copy(String),
    /// Answered by `Input::Paste`, empty if the clipboard holds no text, or `Answer::PasteFailed`.
    RequestPaste,
    /// Opens the share sheet and is answered by `Answer::Shared` or `Answer::Cancelled`. Where
    /// there is no share sheet, it is a `Copy`.
    Share(String),
    /// Hands the player a file. Answered by `Answer::BackedUp`, `FileFailed` or `Cancelled`.
    SaveBackup { name: String, text: String },
    /// Asks the player for a file. Answered by `Input::Restore`, or by `Answer::FileFailed` or
    /// `Cancelled`.
    OpenBackup,
    /// Words for a screen reader.
    Announce(String),
    /// Back was pressed on the title card.
    Leave,
}
