//! The words on a canvas, read back for the checks on them.

use super::{Canvas, Primitive};
use crate::ui::{geometry::Rect, text::Font, theme::Color};

/// A line of words as it was drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextRun<'a> {
    pub(crate) text: &'a str,
    /// As wide as the words and one line high.
    pub(crate) rect: Rect,
    pub(crate) font: Font,
    pub(crate) colour: Color,
}

impl Canvas {
    pub(crate) fn text_runs(&self) -> impl Iterator<Item = TextRun<'_>> {
        self.primitives.iter().filter_map(|(primitive, colour)| {
            let Primitive::Text { text, font, left_middle } = primitive else { return None };
            let top = left_middle.y - font.line_height() / 2.0;
            let rect = Rect::new(left_middle.x, top, font.width(text), font.line_height());
            Some(TextRun { text, rect, font: *font, colour: *colour })
        })
    }
}
