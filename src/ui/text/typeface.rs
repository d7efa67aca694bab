//! The tables that the build script cuts from Libertinus Serif, in thousandths of an em.

use tiny_skia::{Path, PathBuilder, Rect};

use super::Face;

include!(concat!(env!("OUT_DIR"), "/typeface.rs"));

pub(super) struct Typeface {
    /// In order of character, starting with all of printable ASCII.
    glyphs: &'static [Glyph],
    outlines: &'static [u8],
    kerning: &'static [u8],
    kern_columns: usize,
}

pub(crate) struct Glyph {
    pub(crate) character: char,
    pub(super) advance: i16,
    /// Where the ink is, for placing accents.
    pub(super) middle: i16,
    pub(super) top: i16,
    kern_row: u16,
    kern_column: u16,
    outline_start: u32,
    outline_length: u16,
}

/// A box with a question mark in it, drawn for a character that the typeface lacks.
pub(super) static STAND_IN: Glyph = Glyph {
    character: char::REPLACEMENT_CHARACTER,
    advance: 640,
    middle: 320,
    top: 700,
    // The space comes first, and so has row and column 0.
    kern_row: 0,
    kern_column: 0,
    outline_start: 0,
    outline_length: 0,
};

/// The one character that draws both, if there is one.
pub(crate) fn join(first: char, second: char) -> Option<char> {
    if second.is_ascii() && !matches!(first, 'f' | 'ﬀ') {
        return None;
    }
    let index = JOINS.binary_search_by_key(&(first, second), |&(a, b, _)| (a, b)).ok()?;
    Some(JOINS[index].2)
}

impl Typeface {
    pub(super) fn of(face: Face) -> &'static Self {
        match face {
            Face::Regular => &REGULAR,
            Face::Bold => &BOLD,
            Face::Italic => &ITALIC,
        }
    }

    pub(super) fn glyph(&self, character: char) -> Option<&'static Glyph> {
        let index = match character {
            ' '..='~' => character as usize - ' ' as usize,
            _ => self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok()?,
        };
        self.glyphs.get(index)
    }

    pub(super) fn kern(&self, left: &Glyph, right: &Glyph) -> i32 {
        let cell = usize::from(left.kern_row) * self.kern_columns + usize::from(right.kern_column);
        2 * i32::from(self.kerning[cell] as i8)
    }

    /// The glyph's shape with y upwards, or `None` for a space.
    pub(super) fn outline(&self, glyph: &Glyph) -> Option<Path> {
        if glyph.character == STAND_IN.character {
            return self.stand_in_outline();
        }
        let bytes = &self.outlines[glyph.outline_start as usize..][..glyph.outline_length.into()];
        let mut bytes = bytes.iter().copied();
        let mut path = PathBuilder::new();
        let mut pen = [0.0; 2];
        while let Some(kind) = bytes.next() {
            let mut at = [0.0; 6];
            for index in 0..2 * usize::from(kind.max(1)) {
                pen[index % 2] += f32::from(match bytes.next()? as i8 {
                    i8::MIN => i16::from_le_bytes([bytes.next()?, bytes.next()?]),
                    step => step.into(),
                });
                at[index] = pen[index % 2];
            }
            match kind {
                0 => path.move_to(at[0], at[1]),
                1 => path.line_to(at[0], at[1]),
                2 => path.quad_to(at[0], at[1], at[2], at[3]),
                _ => path.cubic_to(at[0], at[1], at[2], at[3], at[4], at[5]),
            }
        }
        path.finish()
    }

    fn stand_in_outline(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let sides = [
            [50.0, -90.0, 95.0, 700.0],
            [545.0, -90.0, 590.0, 700.0],
            [95.0, -90.0, 545.0, -45.0],
            [95.0, 655.0, 545.0, 700.0],
        ];
        for [left, bottom, right, top] in sides {
            path.push_rect(Rect::from_ltrb(left, bottom, right, top)?);
        }
        let question = self.glyph('?')?;
        let left = f32::from(STAND_IN.middle) - 0.8 * f32::from(question.middle);
        let into_the_box = tiny_skia::Transform::from_row(0.8, 0.0, 0.0, 0.8, left, 40.0);
        path.push_path(&self.outline(question)?.transform(into_the_box)?);
        path.finish()
    }
}
