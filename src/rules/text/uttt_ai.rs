//! uttt.ai's links: after `actions=`, each move is `X` or `O` and 9 × board + square, from 0.

use super::{PasteError, ReadError, is_standard, play, unreadable};
use crate::rules::{Move, Record, Rules, Side, Square};

const ACTIONS: &str = "actions=";

/// The link that opens the game there, or `None` if the site has no such rule set.
pub(crate) fn write(record: &Record) -> Option<String> {
    let mut link = format!("https://uttt.ai/init?{ACTIONS}");
    for (played, side) in record.moves().iter().zip(['X', 'O'].into_iter().cycle()) {
        link += &format!("{side}{}", 9 * played.board()?.index() + played.square().index());
    }
    is_standard(record).then_some(link)
}

/// What each of the site's links in plain `text` holds.
pub(super) fn games(text: &str) -> Vec<Result<Record, PasteError>> {
    let text = text.to_ascii_lowercase();
    let values = text
        .match_indices(ACTIONS)
        .filter(|&(at, _)| !text[..at].ends_with(char::is_alphanumeric))
        .map(|(at, _)| Ok(read(&text[at + ACTIONS.len()..])?));
    let mut games: Vec<_> = values.collect();
    if games.is_empty() && text.contains("uttt.ai/init?state=") {
        games.push(Err(PasteError::Position));
    }
    games
}

/// Reads the actions that `text` starts with.
fn read(text: &str) -> Result<Record, ReadError> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '%';
    let (mut actions, rest) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    if actions.ends_with(['x', 'o']) || actions.is_empty() || is_broken_off(rest) {
        return Err(ReadError::CutShort);
    }
    let mut record = Record::new(Rules::Standard);
    while !actions.is_empty() {
        let length = actions[1..].find(['x', 'o']).map_or(actions.len(), |digits| 1 + digits);
        let (action, later) = actions.split_at(length);
        let chosen = as_move(action, record.position().turn());
        let chosen = chosen.ok_or_else(|| unreadable(&record, action))?;
        play(&mut record, chosen)?;
        actions = later;
    }
    Ok(record)
}

/// Whether the text after a link is an ellipsis, or more actions that a line break has cut off.
fn is_broken_off(rest: &str) -> bool {
    let words = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    let next = words.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let gap = &rest[..rest.len() - words.len()];
    let is_actions = next.contains(|c: char| c.is_ascii_digit())
        && next.chars().all(|c| matches!(c, 'x' | 'o' | '0'..='9'));
    let is_timestamp = words[next.len()..].starts_with([':', '/']);
    let is_wrapped = gap.contains('\n') && !is_timestamp;
    gap.contains("..") || is_actions && (is_wrapped || next.contains(['x', 'o']))
}

fn as_move(action: &str, side: Side) -> Option<Move> {
    let index: usize = action.strip_prefix(['x', 'o'][side.index()])?.parse().ok()?;
    Some(Move::ultimate(*Square::ALL.get(index / 9)?, Square::ALL[index % 9]))
}
