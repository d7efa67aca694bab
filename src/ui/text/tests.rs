use super::*;

const BODY: Font = Font::regular(16.0);
const FONTS: [Font; 3] = [BODY, Font::bold(16.0), Font { face: Face::Italic, size: 16.0 }];

fn drawn(font: Font, text: &str) -> String {
    font.place(text).map(|(glyph, _)| glyph.character).collect()
}

#[test]
fn every_face_draws_latin_greek_cyrillic_and_punctuation() {
    let sample = "Zoë Łucja İpek Ștefan Nguyễn Ελένη Жанна Ґалина “½” – × · … ’ →";
    let ascii: String = (' '..='~').collect();
    for font in FONTS {
        assert_eq!(drawn(font, sample), sample);
        assert_eq!(drawn(font, &ascii), ascii);
        for (glyph, _) in font.place(sample).filter(|(glyph, _)| glyph.character != ' ') {
            let ink = font.outline(glyph).unwrap().bounds();
            assert!(ink.top() > -20.0 && ink.bottom() < 6.0, "{} at {ink:?}", glyph.character);
        }
    }
}

#[test]
fn pairs_are_kerned() {
    for font in FONTS {
        assert!(font.width("AV") < font.width("A") + font.width("V") - 0.5);
        assert!(font.width("To") < font.width("T") + font.width("o") - 0.5);
    }
}

#[test]
fn a_missing_character_gets_a_stand_in_with_ink() {
    assert_eq!(drawn(BODY, "a鶴🦩\u{fe0f}\0"), "a\u{fffd}\u{fffd}\u{fffd}");
    let (stand_in, _) = BODY.place("鶴").next().unwrap();
    assert!(BODY.outline(stand_in).unwrap().bounds().height() > 12.0);
}

#[test]
fn accents_join_their_letter_or_sit_on_it() {
    assert_eq!(drawn(BODY, "e\u{301}e\u{323}\u{302}"), "éệ");
    assert_eq!(BODY.width("X\u{304}"), BODY.width("X"));
    let inks: Vec<_> = (BODY.place("X\u{304}"))
        .map(|(glyph, at)| {
            let shift = Transform::from_translate(at.x, at.y);
            BODY.outline(glyph).unwrap().transform(shift).unwrap().bounds()
        })
        .collect();
    assert!(inks[1].bottom() < inks[0].top());
    assert!(inks[1].left() > inks[0].left() && inks[1].right() < inks[0].right());
}

#[test]
fn wrapping_breaks_at_spaces_and_newlines() {
    let width = BODY.width("three in a");
    assert_eq!(BODY.wrap("three in a row\n\nwins", width), ["three in a", "row", "", "wins"]);
    assert_eq!(BODY.wrap("", width), [""]);
}

#[test]
fn wrapped_and_shortened_text_fits_and_loses_nothing() {
    let alphabet: Vec<char> = "  fiWAVlé鶴Ж\u{301}".chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let text: String =
            (0..random.usize(..60)).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
        let width = 40.0 + 200.0 * random.f32();
        let lines = BODY.wrap(&text, width);
        assert!(lines.iter().all(|line| BODY.fits(line, width)), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));

        let short = BODY.ellipsize(&text, width);
        assert!(BODY.fits(&short, width));
        assert!(short == text || text.starts_with(short.strip_suffix('…').unwrap()));
    }
}

#[test]
fn a_line_too_narrow_for_anything_takes_one_letter() {
    assert_eq!(BODY.wrap("ab c", 0.0), ["a", "b", "c"]);
}
