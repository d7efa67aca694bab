//! Follows the system's text size.
//!
//! The whole screen is magnified as far as the layouts allow, as by a browser's zoom. What is left
//! over is [`Viewport::text_scale`], by which words grow wherever they can find the room.

use std::borrow::Cow;

use super::{geometry::Rect, input::Input, viewport::Viewport};

const LARGEST_TEXT: f32 = 2.0;
/// The least text size while Large and clear is on.
const LARGE_TEXT: f32 = 1.25;

/// Converts between the host's layout units and the magnified ones that screens are laid out in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Zoom {
    /// The window as the host reports it.
    pub(crate) window: Viewport,
    /// As the system gives it, where 1 is the usual.
    pub(crate) text_size: f32,
    pub(crate) large_and_clear: bool,
}

impl Zoom {
    pub(crate) fn new(window: Viewport) -> Self {
        Self { window, text_size: 1.0, large_and_clear: false }
    }

    /// The window as screens are laid out in it.
    pub(crate) fn viewport(self) -> Viewport {
        let (Viewport { size, safe, scale, .. }, factor) = (self.window, self.factor());
        Viewport {
            size: size / factor,
            safe: scaled(safe, factor.recip()),
            scale: scale * factor,
            text_scale: self.wanted() / factor,
        }
    }

    /// An input of the host's, with its point in the screens' units.
    pub(crate) fn inward(self, input: &Input) -> Cow<'_, Input> {
        Cow::Owned(match *input {
            Input::Press(pointer, at) => Input::Press(pointer, at / self.factor()),
            Input::Move(pointer, at) => Input::Move(pointer, at / self.factor()),
            Input::Release(pointer, at) => Input::Release(pointer, at / self.factor()),
            _ => return Cow::Borrowed(input),
        })
    }

    /// A part of a screen, in the host's units.
    pub(crate) fn outward(self, rect: Rect) -> Rect {
        scaled(rect, self.factor())
    }

    fn wanted(self) -> f32 {
        let least = if self.large_and_clear { LARGE_TEXT } else { 1.0 };
        if self.text_size > least { self.text_size.min(LARGEST_TEXT) } else { least }
    }

    fn factor(self) -> f32 {
        self.wanted().min(self.window.slack().max(1.0))
    }
}

fn scaled(rect: Rect, factor: f32) -> Rect {
    Rect::new(rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor)
}
