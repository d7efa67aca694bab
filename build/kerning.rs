//! Flattens a face's GPOS kerning into one small table.

use std::collections::{BTreeMap, BTreeSet};

use ttf_parser::{
    Face, GlyphId, Tag,
    gpos::{PairAdjustment, PositioningSubtable},
};

/// Glyphs that kern alike share a row when on the left, and a column when on the right.
pub struct Kerning {
    pub row_of: Vec<usize>,
    pub column_of: Vec<usize>,
    pub columns: usize,
    /// Signed bytes, in five-hundredths of an em.
    pub cells: Vec<u8>,
}

impl Kerning {
    pub fn read(face: &Face, glyphs: &[GlyphId]) -> Self {
        let lookups = pair_lookups(face);
        let (row_of, rows) =
            share(glyphs.iter().map(|&left| row_of_pairs(&lookups, left, glyphs)).collect());
        let (column_of, columns) = share(transpose(&rows));
        Self { row_of, column_of, columns: columns.len(), cells: transpose(&columns).concat() }
    }
}

fn pair_lookups<'a>(face: &Face<'a>) -> Vec<Vec<PairAdjustment<'a>>> {
    let Some(gpos) = face.tables().gpos else { return Vec::new() };
    let indices: BTreeSet<u16> = (gpos.features.into_iter())
        .filter(|feature| feature.tag == Tag::from_bytes(b"kern"))
        .flat_map(|feature| feature.lookup_indices)
        .collect();
    let lookups = indices.into_iter().filter_map(|index| gpos.lookups.get(index));
    lookups
        .map(|lookup| {
            let pairs = lookup.subtables.into_iter().filter_map(|subtable| match subtable {
                PositioningSubtable::Pair(pairs) => Some(pairs),
                _ => None,
            });
            pairs.collect()
        })
        .collect()
}

/// Lookups add up; within one, the first subtable that knows the pair decides.
fn row_of_pairs(lookups: &[Vec<PairAdjustment>], left: GlyphId, glyphs: &[GlyphId]) -> Vec<u8> {
    let mut row = vec![0; glyphs.len()];
    for lookup in lookups {
        let covering: Vec<_> =
            lookup.iter().filter_map(|pairs| Some((pairs, pairs.coverage().get(left)?))).collect();
        for (cell, &right) in row.iter_mut().zip(glyphs) {
            let values = covering.iter().find_map(|&(pairs, index)| match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
            });
            *cell += values.map_or(0, |(first, _)| first.x_advance);
        }
    }
    row.into_iter().map(|units| (units / 2).clamp(-127, 127) as u8).collect()
}

/// The distinct lines, after the place of each given line among them.
fn share(lines: Vec<Vec<u8>>) -> (Vec<usize>, Vec<Vec<u8>>) {
    let mut known = BTreeMap::new();
    let mut distinct = Vec::new();
    let places = lines.into_iter().map(|line| {
        *known.entry(line).or_insert_with_key(|line| {
            distinct.push(line.clone());
            distinct.len() - 1
        })
    });
    (places.collect(), distinct)
}

fn transpose(lines: &[Vec<u8>]) -> Vec<Vec<u8>> {
    (0..lines[0].len()).map(|index| lines.iter().map(|line| line[index]).collect()).collect()
}
