//! What the page reports, as `web/page/messages.d.ts` declares it.

use serde::Deserialize;

use crate::{
    ui::{
        access::ControlId,
        geometry::{Rect, Vec2},
        input::{Answer, Input, Key, Keystroke, Pointer},
        viewport::Viewport,
    },
    words::say,
};

/// The canvas, in physical pixels.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub(super) struct Screenful {
    size: [f32; 2],
    safe: [f32; 4],
    ratio: f32,
}

impl Screenful {
    pub(super) fn viewport(self) -> Viewport {
        let [x, y, width, height] = self.safe;
        Viewport::with_safe_area(self.size.into(), self.ratio, Rect::new(x, y, width, height))
    }

    pub(super) fn css_pixels_per_unit(self) -> f32 {
        self.viewport().scale / self.ratio
    }
}

/// A finger's number, or `None` for the mouse.
type Finger = Option<u64>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Event {
    Press(Finger, f32, f32),
    Move(Finger, f32, f32),
    Release(Finger, f32, f32),
    Cancel(Finger),
    Key { name: String, physical: Option<char>, shift: bool, command: bool, repeat: bool },
    Back,
    Paste(String),
    Link(String),
    Restore(String),
    Activate(u32),
    Focus(u32),
    Text(u32, String),
    Visible(bool),
    Fullscreen(bool),
    ReducedMotion(bool),
    MoreContrast(bool),
    TextScale(f32),
    Languages(Vec<String>),
    Today(u32),
    Closing,
    Copied,
    CopyFailed,
    Shared,
    BackedUp,
    FileTooLarge,
    FileUnreadable,
    Cancelled,
}

impl Event {
    /// `None` for a key that the game has no use for.
    pub(super) fn into_input(self, viewport: Viewport) -> Option<Input> {
        let pointer = |finger: Finger| finger.map_or(Pointer::Mouse, Pointer::Finger);
        let at = |x, y| viewport.to_layout(Vec2::new(x, y));
        Some(match self {
            Self::Press(finger, x, y) => Input::Press(pointer(finger), at(x, y)),
            Self::Move(finger, x, y) => Input::Move(pointer(finger), at(x, y)),
            Self::Release(finger, x, y) => Input::Release(pointer(finger), at(x, y)),
            Self::Cancel(finger) => Input::Cancel(pointer(finger)),
            Self::Key { name, physical, shift, command, repeat } => {
                Input::Key(Keystroke { key: key_named(&name)?, physical, shift, command, repeat })
            }
            Self::Back => Input::Key(Key::Back.into()),
            Self::Paste(text) => Input::Paste(text),
            Self::Link(address) => Input::Open(address),
            Self::Restore(text) => Input::Restore(text),
            Self::Activate(id) => Input::Activate(ControlId(id)),
            Self::Focus(id) => Input::Focus(ControlId(id)),
            Self::Text(id, text) => Input::SetText(ControlId(id), text),
            Self::Visible(visible) => Input::Visible(visible),
            Self::Fullscreen(on) => Input::Fullscreen(on),
            Self::ReducedMotion(on) => Input::ReducedMotion(on),
            Self::MoreContrast(on) => Input::MoreContrast(on),
            Self::TextScale(scale) => Input::TextScale(scale),
            Self::Languages(tags) => Input::Languages(tags),
            Self::Today(day) => Input::Today(day),
            Self::Closing => Input::Closing,
            Self::Copied => Input::Answer(Answer::Copied),
            Self::CopyFailed => Input::Answer(Answer::CopyFailed),
            Self::Shared => Input::Answer(Answer::Shared),
            Self::BackedUp => Input::Answer(Answer::BackedUp(None)),
            Self::FileTooLarge => Input::Answer(Answer::FileFailed(say!("web-file-too-large"))),
            Self::FileUnreadable => Input::Answer(Answer::FileFailed(say!("web-file-unreadable"))),
            Self::Cancelled => Input::Answer(Answer::Cancelled),
        })
    }
}

/// The key for a `KeyboardEvent.key`.
fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::Char(name.parse().ok()?),
    })
}
