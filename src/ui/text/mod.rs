//! Measuring, wrapping and placing words, with no window needed.

mod shaping;
#[cfg(test)]
mod tests;
mod typeface;

use std::cell::Cell;

use tiny_skia::{Path, Transform};

use super::geometry::{Vec2, vec2};
use shaping::{Shaper, X_HEIGHT, clings};
pub(crate) use typeface::Glyph;
use typeface::Typeface;

/// Libertinus runs small: at this many ems to a size it matches the usual interface faces.
const EM: f32 = 1.14;
/// How far the baseline lies below the middle of the line, as a share of the size.
const BASELINE: f32 = 0.34;

thread_local! {
    static UPRIGHT: Cell<bool> = const { Cell::new(false) };
}

/// Makes [`Font::italic`] give the regular face, which weak eyes read more easily.
pub(crate) fn set_upright(on: bool) {
    UPRIGHT.set(on);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub(crate) face: Face,
    pub(crate) size: f32,
}

impl Font {
    pub(crate) const fn regular(size: f32) -> Self {
        Self { face: Face::Regular, size }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { face: Face::Bold, size }
    }

    pub(crate) fn italic(size: f32) -> Self {
        if UPRIGHT.get() { Self::regular(size) } else { Self { face: Face::Italic, size } }
    }

    pub(crate) const fn line_height(self) -> f32 {
        1.25 * self.size
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        let mut shaper = Shaper::new(Typeface::of(self.face), text);
        shaper.by_ref().for_each(drop);
        shaper.pen as f32 * self.unit()
    }

    /// Lines no wider than `width`, broken at spaces, at `\n`, and inside a word too long for a
    /// line. There is always at least one line.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let mut rest = paragraph.trim_matches(' ');
            loop {
                let (line, after) = rest.split_at(self.line_end(rest, width));
                lines.push(line.trim_end_matches(' ').to_owned());
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The text if it fits in `width`, or else as much as fits with an ellipsis.
    pub(crate) fn ellipsize(self, text: &str, width: f32) -> String {
        if self.fits(text, width) {
            return text.to_owned();
        }
        let shortened = |end: usize| format!("{}…", text[..end].trim_end());
        let ends = breaks(text).take_while(|&end| self.fits(&shortened(end), width));
        shortened(ends.last().unwrap_or(0))
    }

    /// How far the baseline lies below the middle of the line.
    pub(crate) fn baseline(self) -> f32 {
        BASELINE * self.size
    }

    /// The height of a small letter such as x.
    pub(crate) fn x_height(self) -> f32 {
        X_HEIGHT as f32 * self.unit()
    }

    /// Each glyph, with its origin measured from the start of the baseline.
    pub(crate) fn place(self, text: &str) -> impl Iterator<Item = (&'static Glyph, Vec2)> {
        Shaper::new(Typeface::of(self.face), text).map(move |shaped| {
            (shaped.glyph, vec2(shaped.x as f32, -shaped.y as f32) * self.unit())
        })
    }

    /// The shape of a glyph about its origin, or `None` for a space.
    pub(crate) fn outline(self, glyph: &Glyph) -> Option<Path> {
        let upright = Transform::from_scale(self.unit(), -self.unit());
        Typeface::of(self.face).outline(glyph)?.transform(upright)
    }

    fn unit(self) -> f32 {
        self.size * EM / 1000.0
    }

    /// Forgives rounding, so that text always fits a rectangle made from its own width.
    fn fits(self, text: &str, width: f32) -> bool {
        self.width(text) <= width + 0.01
    }

    /// Where the first line of `text` ends.
    fn line_end(self, text: &str, width: f32) -> usize {
        let spaces = text.match_indices(' ').map(|(index, _)| index).chain([text.len()]);
        let fits = |&end: &usize| self.fits(&text[..end], width);
        (spaces.take_while(fits).last())
            .or_else(|| breaks(text).take_while(fits).last())
            .or_else(|| breaks(text).next())
            .unwrap_or(text.len())
    }
}

/// The places inside `text` where one visible character ends and the next begins.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().skip(1).filter(|&(_, next)| !clings(next)).map(|(index, _)| index)
}
