//! What the app asks of the platform, and what it needs to know about it.

use crate::{profile::Store, ui::cue::Cue, ui::viewport::Viewport};

/// What the app starts with.
pub(crate) struct Setup {
    pub(crate) store: Box<dyn Store>,
    /// Different at every launch.
    pub(crate) seed: u64,
    pub(crate) viewport: Viewport,
    pub(crate) abilities: Abilities,
}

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

/// How soon the app needs its next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pace {
    /// Nothing changes until the next input.
    Settled,
    /// Only the lake, the fireflies or Percival stir: a low frame rate will do.
    Ambient,
    /// Something is moving, or a search is running.
    Busy,
}
