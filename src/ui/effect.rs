//! What the screens can ask of the platform.

use super::cue::Cue;

/// What differs between platforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    /// Without it the toolbar has no fullscreen button.
    pub(crate) fullscreen: bool,
    /// The system edits text fields and sends `Input::SetText`, so the app draws no caret.
    pub(crate) system_text_fields: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Only ever sent while sound is on.
    Sound(Cue),
    /// Stops whatever is sounding.
    Silence,
    /// The platform answers with `Input::Fullscreen` once it has happened.
    Fullscreen(bool),
    Copy(String),
    /// The platform answers with `Input::Paste`, empty if the clipboard cannot be read.
    RequestPaste,
    /// Words for a screen reader.
    Announce(String),
    /// Back was pressed on the title card.
    Leave,
}
