//! Players' names, which are stored as typed and compared loosely.

use unicode_segmentation::UnicodeSegmentation;

/// In characters as a reader counts them: a letter with its accents is one.
pub(crate) const LONGEST: usize = 20;
/// Room for twenty of the longest emoji, but not for endless stacked accents.
const MOST_BYTES: usize = 800;

/// As much of `text` as a name can hold, on one line.
pub(crate) fn limited(text: &str) -> String {
    let on_one_line: String = text.chars().filter(|c| !c.is_control()).collect();
    let ends = on_one_line.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let end = ends.take(LONGEST).take_while(|&end| end <= MOST_BYTES).last().unwrap_or(0);
    on_one_line[..end].to_owned()
}

/// Names that differ only in case or outer spaces are one player.
pub(crate) fn same(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

pub(super) fn folded(name: &str) -> impl Iterator<Item = char> {
    // Upper case first, so that ß meets SS and both Greek sigmas meet.
    name.trim().chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_outer_spaces_do_not_tell_players_apart() {
        for (one, other) in [("Ann", " aNN "), ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"), ("Strauß", "STRAUSS")]
        {
            assert!(same(one, other), "{one} and {other}");
        }
        assert!(!same("Ann Marie", "AnnMarie"));
    }

    #[test]
    fn a_name_holds_twenty_characters_of_any_script() {
        for letter in ["W", "ж", "鶴", "e\u{301}", "👩‍👩‍👧"] {
            assert_eq!(limited(&letter.repeat(25)), letter.repeat(20));
        }
        assert_eq!(limited(" A\nnn\u{0} "), " Ann ");
        assert_eq!(limited(&format!("ab{}", "\u{301}".repeat(1000))), "a");
    }
}
