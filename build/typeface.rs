//! Turns three faces of Libertinus Serif into Rust tables, in thousandths of an em.

use std::{error::Error, fmt::Write, fs, ops::RangeInclusive, path::Path};

use ttf_parser::{Face, GlyphId, OutlineBuilder, name_id};

use crate::kerning::Kerning;

const FACES: [(&str, &str); 3] = [
    ("REGULAR", "LibertinusSerif-Regular"),
    ("BOLD", "LibertinusSerif-Semibold"),
    ("ITALIC", "LibertinusSerif-Italic"),
];

const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{328}';
const SCRIPTS: [RangeInclusive<char>; 9] = [
    ' '..='~',
    '\u{a0}'..='\u{17f}',    // western and central European
    '\u{1cd}'..='\u{1dc}',   // pinyin
    '\u{218}'..='\u{21b}',   // Romanian
    '\u{1ea0}'..='\u{1ef9}', // Vietnamese
    ACCENTS,
    '\u{384}'..='\u{3ce}', // Greek
    '\u{400}'..='\u{45f}', // Cyrillic
    '\u{490}'..='\u{4e9}',
];
const OTHERS: &str = "ƏəƠơƯưƁɓƊɗƘƙƐɛƆɔẞḌḍḤḥṢṣṬṭṄṅṚṛẀẁẂẃẄẅʻʼ‐‑–—‘’‚“”„†•…‹›€№™←↑→↓−≈≤≥ﬀﬁﬂﬃﬄ";
const LIGATURES: [(char, char, char); 5] =
    [('f', 'f', 'ﬀ'), ('f', 'i', 'ﬁ'), ('f', 'l', 'ﬂ'), ('ﬀ', 'i', 'ﬃ'), ('ﬀ', 'l', 'ﬄ')];

pub fn write_tables(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut repertoire: Vec<char> = SCRIPTS.into_iter().flatten().chain(OTHERS.chars()).collect();
    repertoire.sort_unstable();

    let joins = joins(&repertoire);
    let mut source = format!("static JOINS: [(char, char, char); {}] = {joins:?};\n", joins.len());
    for (table, name) in FACES {
        let face = find(name).ok_or_else(|| format!("typst-assets no longer ships {name}"))?;
        source += &face_table(table, &face, &repertoire, folder)?;
    }
    Ok(fs::write(folder.join("typeface.rs"), source)?)
}

fn find(postscript_name: &str) -> Option<Face<'static>> {
    typst_assets::fonts().filter_map(|file| Face::parse(file, 0).ok()).find(|face| {
        face.names().into_iter().any(|name| {
            name.name_id == name_id::POST_SCRIPT_NAME
                && name.to_string().as_deref() == Some(postscript_name)
        })
    })
}

/// Pairs of characters that are drawn as one: a letter with its accent, or a ligature.
fn joins(repertoire: &[char]) -> Vec<(char, char, char)> {
    let mut joins = LIGATURES.to_vec();
    for &letter in repertoire {
        joins.extend(ACCENTS.filter_map(|accent| {
            let joined = unicode_normalization::char::compose(letter, accent)?;
            repertoire.binary_search(&joined).is_ok().then_some((letter, accent, joined))
        }));
    }
    joins.sort_unstable();
    joins
}

fn face_table(
    table: &str,
    face: &Face,
    repertoire: &[char],
    folder: &Path,
) -> Result<String, Box<dyn Error>> {
    let (characters, ids): (Vec<char>, Vec<GlyphId>) =
        repertoire.iter().filter_map(|&each| Some((each, face.glyph_index(each)?))).unzip();
    let kerning = Kerning::read(face, &ids);

    let mut outlines = Outlines::default();
    let mut glyphs = String::new();
    for (index, (character, &id)) in characters.iter().zip(&ids).enumerate() {
        let start = outlines.bytes.len();
        outlines.pen = [0, 0];
        let ink = face.outline_glyph(id, &mut outlines);
        let (middle, top) = ink.map_or((0, 0), |ink| ((ink.x_min + ink.x_max) / 2, ink.y_max));
        writeln!(
            glyphs,
            "Glyph {{ character: {character:?}, advance: {}, middle: {middle}, top: {top}, \
             kern_row: {}, kern_column: {}, outline_start: {start}, outline_length: {} }},",
            face.glyph_hor_advance(id).unwrap_or(0),
            kerning.row_of[index],
            kerning.column_of[index],
            outlines.bytes.len() - start,
        )?;
    }
    fs::write(folder.join(format!("{table}.outlines")), outlines.bytes)?;
    fs::write(folder.join(format!("{table}.kerning")), kerning.cells)?;
    Ok(format!(
        "static {table}: Typeface = Typeface {{ glyphs: &[{glyphs}], \
         outlines: include_bytes!(\"{table}.outlines\"), \
         kerning: include_bytes!(\"{table}.kerning\"), kern_columns: {} }};\n",
        kerning.columns,
    ))
}

/// Each segment is its number of points (0 for a move, which has one), then the steps between
/// them. A step is one signed byte, or -128 and then two bytes, little end first.
#[derive(Default)]
struct Outlines {
    bytes: Vec<u8>,
    pen: [i16; 2],
}

impl Outlines {
    fn segment(&mut self, kind: u8, coordinates: &[f32]) {
        self.bytes.push(kind);
        for (index, coordinate) in coordinates.iter().enumerate() {
            let step = coordinate.round() as i16 - self.pen[index % 2];
            self.pen[index % 2] += step;
            if step.abs() < 128 {
                self.bytes.push(step as u8);
            } else {
                self.bytes.push(i8::MIN as u8);
                self.bytes.extend(step.to_le_bytes());
            }
        }
    }
}

impl OutlineBuilder for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segment(0, &[x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segment(1, &[x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segment(2, &[x1, y1, x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.segment(3, &[x1, y1, x2, y2, x, y]);
    }

    // Filling closes every contour anyway.
    fn close(&mut self) {}
}
