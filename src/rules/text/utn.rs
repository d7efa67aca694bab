//! UTN, the notation of Faim9/uttt: `[Tag "value"]` lines, numbered pairs of moves, a result.

use super::{
    PasteError, is_standard, plain,
    unicode::{is_bracket, is_quote},
};
use crate::rules::{Outcome, Record, Rules, Side};

/// The game between X and O, who have these names, or `None` if UTN has no such rule set.
pub(crate) fn write(record: &Record, names: [&str; 2]) -> Option<String> {
    if !is_standard(record) {
        return None;
    }
    let result = record.position().outcome().map(|outcome| match outcome {
        Outcome::Won(Side::X) => "1-0",
        Outcome::Won(Side::O) => "0-1",
        Outcome::Draw => "½-½",
    });
    // The format has no way to escape these two.
    let tag = |(name, value): (&str, &str)| {
        format!("[{name} \"{}\"]\n", value.replace('"', "'").replace('\n', " "))
    };
    let tags = [("X", names[0]), ("O", names[1])].into_iter().chain(Some("Result").zip(result));

    let mut words = Vec::new();
    for (ply, played) in record.moves().iter().enumerate() {
        words.extend((ply % 2 == 0).then(|| format!("{}.", ply / 2 + 1)));
        words.push(format!("{}-{}", played.board()?, played.square()));
    }
    words.extend(result.map(str::to_owned));
    Some(format!("{}\n{}\n", tags.map(tag).collect::<String>(), words.join(" ")))
}

/// The players' names, and `text` without its tags.
pub(super) fn take_tags(text: &str) -> Result<(Option<[String; 2]>, String), PasteError> {
    let (mut names, mut untagged, mut rest) = ([None, None], String::new(), text);
    while let Some((before, opened)) = rest.split_once('[') {
        untagged += before;
        let Some((name, value, after)) = tag(opened) else {
            untagged.push('[');
            rest = opened;
            continue;
        };
        let mut name_side = |side: Side| match names[side.index()].replace(value) {
            Some(earlier) if earlier != value => Err(PasteError::TwoGames),
            _ => Ok(()),
        };
        match name.as_str() {
            "x" => name_side(Side::X)?,
            "o" => name_side(Side::O)?,
            "position" => return Err(PasteError::Position),
            // Not part of UTN, but to drop a rule set would change the game.
            _ if value.parse::<Rules>().is_ok() && matches!(&*name, "rules" | "variant") => {
                untagged += value;
            }
            _ => {}
        }
        untagged.push('\n');
        rest = after;
    }
    untagged += rest;
    Ok((names[0].zip(names[1]).map(|(x, o)| [x.to_owned(), o.to_owned()]), untagged))
}

/// Splits `X "one"] …` into the name in lower case, the value and the rest.
fn tag(opened: &str) -> Option<(String, &str, &str)> {
    let is_curly = |c: char| !c.is_ascii() && (is_quote(c) || is_bracket(c));
    let (name, quoted) = opened.split_once(|c| c == '"' || is_curly(c))?;
    let name = plain(name).trim().to_ascii_lowercase();
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return None;
    }
    // A value in straight quotes may hold curly ones.
    let is_straight = opened.strip_suffix(quoted)?.ends_with('"');
    let closes = |c: char| c == '"' || !is_straight && is_curly(c);
    let line = quoted.lines().next()?;
    let value_until = |(end, _)| Some((end, line[..end].strip_suffix(closes)?));
    let (end, value) = line.match_indices(']').find_map(value_until)?;
    Some((name, value, &quoted[end + 1..]))
}
