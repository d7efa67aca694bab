//! Gets what it can out of broken JSON.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value, json};

/// Looks for the version and each named object by its key, wherever the text around is broken.
pub(super) fn members(text: &str, objects: &[&str]) -> Map<String, Value> {
    let version = after_key(text, "version").next().and_then(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(("version".to_owned(), digits.parse().ok()?))
    });
    let found = objects.iter().filter_map(|&name| {
        let rest = after_key(text, name).find(|rest| rest.starts_with('{'))?;
        Some((name.to_owned(), leading_object(rest)?))
    });
    version.into_iter().chain(found).collect()
}

/// The text that follows each `"key":`.
fn after_key<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(key).filter(|&(at, _)| text[..at].ends_with('"')).filter_map(
        move |(at, _)| {
            let rest = text[at + key.len()..].strip_prefix('"')?;
            Some(rest.trim_start().strip_prefix(':')?.trim_start())
        },
    )
}

/// The object that `text` starts with, up to its last whole member before any damage.
fn leading_object(text: &str) -> Option<Value> {
    let error = match Deserializer::from_str(text).into_iter().next()? {
        Ok(whole) => return Some(whole),
        Err(error) => error,
    };
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let damage = lines_before.map(str::len).sum::<usize>() + error.column();
    // The error's column is that of the bad byte, which may itself be a comma.
    let sound = if error.is_eof() { text.len() } else { damage.saturating_sub(1) };
    serde_json::from_str(&closed_at_last_comma(text, sound)?).ok()
}

fn closed_at_last_comma(text: &str, within: usize) -> Option<String> {
    let (mut open, mut in_string, mut escaped) = (String::new(), false, false);
    let mut last_comma = None;
    for (at, byte) in text.bytes().enumerate().take(within) {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' => open.push('}'),
            b'[' => open.push(']'),
            b'}' | b']' => drop(open.pop()),
            b',' => last_comma = Some((at, open.clone())),
            _ => {}
        }
    }
    let (at, open) = last_comma?;
    Some(text[..at].chars().chain(open.chars().rev()).collect())
}

/// Reads a `T` from the members of `object` that it accepts, and from the good entries of lists.
pub(super) fn valid_parts<T: DeserializeOwned + Default>(object: Value) -> T {
    let accepts = |key: &str, value: &Value| T::deserialize(json!({ key: value })).is_ok();
    let Value::Object(mut members) = object else { return T::default() };
    members.retain(|key, value| {
        if !accepts(key, value)
            && let Value::Array(entries) = value
        {
            entries.retain(|entry| accepts(key, &json!([entry])));
        }
        accepts(key, value)
    });
    T::deserialize(Value::Object(members)).unwrap_or_default()
}
