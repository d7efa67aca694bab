//! Shaping and painting, with the fonts of boxes that `tests/fonts/make.py` describes.

use super::*;
use crate::{
    platform::render::software,
    ui::{
        canvas::Canvas,
        geometry::Rect,
        text::{self, Font},
        theme::Color,
        viewport::Viewport,
    },
};

fn boxes() -> Fonts {
    Fonts(LazyCell::new(|| {
        let mut database = fontdb::Database::new();
        database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fonts"));
        Catalogue::of(database)
    }))
}

/// The width of each glyph from left to right, in thousandths of an em.
fn advances(text: &str) -> Option<Vec<i32>> {
    let (stretches, width) = boxes().shape(text, false)?;
    let glyphs = stretches.into_iter().flat_map(|stretch| stretch.glyphs);
    let edges: Vec<f32> = glyphs.map(|(_, origin)| origin.x).chain([width]).collect();
    Some(edges.windows(2).map(|pair| (1000.0 * (pair[1] - pair[0])).round() as i32).collect())
}

#[test]
fn hebrew_runs_from_the_right_and_chinese_from_the_left() {
    assert_eq!(advances("אב"), Some(vec![400, 200]));
    assert_eq!(advances("א ב"), Some(vec![400, 250, 200]));
    assert_eq!(advances("明אב"), Some(vec![1000, 400, 200]));
}

#[test]
fn arabic_letters_join() {
    assert_eq!(advances("ب"), Some(vec![900]));
    assert_eq!(advances("بب"), Some(vec![500, 300]));
}

#[test]
fn what_no_font_has_is_still_drawn_as_a_box() {
    let font = Font::regular(16.0);
    let stand_in = font.width("鶴");
    text::use_system_fonts(boxes());
    assert_eq!(font.width("鶴"), stand_in);
    assert_eq!(font.width("明"), 16.0);
}

#[test]
fn the_typefaces_own_letters_load_no_font() {
    text::use_system_fonts(Fonts(LazyCell::new(|| panic!("the fonts were loaded"))));
    assert!(Font::bold(16.0).width("Zoë \u{2068}Жанна\u{2069}\u{202f}! X\u{304}") > 100.0);
}

#[test]
fn letters_take_the_ink_and_emoji_keep_their_colours() {
    text::use_system_fonts(boxes());
    // Wide enough to need more than one sprite.
    let (size, words, ink) = (120.0, "明🔴🔵🟢明", Color::new(1.0, 0.0, 1.0, 1.0));
    let mut canvas = Canvas::new(Viewport::new(vec2(640.0, 480.0), 1.0));
    canvas.text(words, Font::regular(size), vec2(10.0, 100.0), ink);
    let row = software::render(&canvas, Rect::new(0.0, 100.0, 640.0, 1.0));
    let seen = [5, 70, 190, 310, 430, 550, 625].map(|x| <[u8; 4]>::from(row[x]));
    let (black, ink) = ([0, 0, 0, 255], ink.into());
    assert_eq!(
        seen,
        [black, ink, [255, 0, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255], ink, black]
    );
}
