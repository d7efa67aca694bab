//! What the targets in `fuzz/` check. Each function panics when its input breaks a promise.

use crate::{
    link::{self, Received, token},
    rules::{
        Record,
        text::{utn, uttt_ai},
    },
};

/// Any text is either refused in one short line, or read as something that can be sent on.
pub fn reader(text: &str) {
    match link::read(text) {
        Ok(received) => survives_sending(&received),
        Err(refusal) => {
            assert!(refusal.len() < 400 && !refusal.contains(char::is_control), "{refusal:?}");
        }
    }
    if let Ok(record) = text.parse::<Record>() {
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

/// As [`reader`], for a link that holds `payload`. A fuzzer could not guess its checksum.
pub fn link(payload: &[u8]) {
    reader(&token::write(payload));
}

fn survives_sending(received: &Received) {
    let url = match received {
        Received::Game { record, .. } => return survives_every_format(record),
        Received::Link(game) => game.url(None),
        Received::Puzzle(puzzle) => puzzle.url(None),
    };
    assert_eq!(link::read(&url).as_ref(), Ok(received));
}

fn survives_every_format(record: &Record) {
    let exports = [utn::write(record, ["", ""]), uttt_ai::write(record)];
    let exports = exports.into_iter().flatten().filter(|_| !record.moves().is_empty());
    for text in exports.chain([record.to_string()]) {
        assert_eq!(link::read(&text), Ok(Received::Game { record: record.clone(), names: None }));
    }
}
