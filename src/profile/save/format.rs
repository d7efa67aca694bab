//! The text of a save, as `docs/saves.md` describes it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{by_name, salvage};
use crate::{
    game::{Game, Opponent, Seat, Standing},
    profile::{LARGEST_SAVE, Scores, Settings},
    rules::{Record, Rules},
};

const VERSION: u64 = 1;
const SECTIONS: [&str; 3] = ["settings", "game", "scores"];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Save {
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) scores: Scores,
}

impl Default for Save {
    fn default() -> Self {
        let game = SavedGame::default().replay(&mut Vec::new());
        Self { settings: Settings::default(), game, scores: Scores::default() }
    }
}

pub(super) enum Reading {
    Sound(Save),
    Damaged { recovered: Save, cause: String },
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SavedGame {
    #[serde(with = "by_name")]
    rules: Rules,
    opponent: Opponent,
    opener: Seat,
    moves: String,
    #[serde(flatten)]
    standing: Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    before_restart: Option<Box<SavedGame>>,
}

impl Default for SavedGame {
    fn default() -> Self {
        Self {
            rules: Rules::Classic,
            opponent: Opponent::Percival(Settings::default().level),
            opener: Seat::One,
            moves: String::new(),
            standing: Standing::default(),
            before_restart: None,
        }
    }
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let terms = game.terms();
        Self {
            rules: terms.rules,
            opponent: terms.opponent,
            opener: terms.opener,
            moves: game.record().moves_text(),
            standing: game.standing.clone(),
            before_restart: game.before_restart.as_deref().map(|old| Box::new(Self::of(old))),
        }
    }

    /// Plays the moves through the checked rules, as far as they are legal.
    fn replay(self, faults: &mut Vec<String>) -> Game {
        let mut record = Record::new(self.rules);
        if let Err(bad) = record.play_text(&self.moves) {
            faults.push(bad.to_string());
        }
        let mut game = Game::new(record, self.opponent, self.opener, self.standing);
        game.before_restart = self.before_restart.map(|old| Box::new(old.replay(faults)));
        game
    }
}

pub(super) fn write(save: &Save) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct File<'a> {
        version: u64,
        settings: &'a Settings,
        game: SavedGame,
        scores: &'a Scores,
    }
    let Save { settings, game, scores } = save;
    serde_json::to_string(&File { version: VERSION, settings, game: SavedGame::of(game), scores })
}

pub(super) fn read(bytes: &[u8]) -> Reading {
    let mut faults = Vec::new();
    let text = decode(bytes, &mut faults);
    let oversized = bytes.len() > LARGEST_SAVE;
    let whole = if oversized { Err("it is over 4 MB".to_owned()) } else { parse(&text) };
    let mut file = whole.unwrap_or_else(|fault| {
        faults.insert(if oversized { 0 } else { faults.len() }, fault);
        let sections = if oversized { &[][..] } else { &SECTIONS };
        salvage::members(&text, sections)
    });
    match file.get("version").and_then(Value::as_f64) {
        Some(version) if version > VERSION as f64 => return Reading::Newer,
        Some(version) if version == VERSION as f64 => {}
        _ => faults.push("it has no valid version number".to_owned()),
    }

    let found: Settings = section(&mut file, "settings", &mut faults);
    let settings = found.clone().mended();
    if settings != found {
        faults.push("a name, marker, colour or rule set in it is not allowed".to_owned());
    }
    let game = section::<SavedGame>(&mut file, "game", &mut faults).replay(&mut faults);
    let save = Save { settings, game, scores: section(&mut file, "scores", &mut faults) };
    match faults.into_iter().next() {
        None => Reading::Sound(save),
        Some(cause) => Reading::Damaged { recovered: save, cause },
    }
}

/// The text, whichever byte-order mark an editor has given it.
fn decode<'a>(bytes: &'a [u8], faults: &mut Vec<String>) -> Cow<'a, str> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            if str::from_utf8(rest).is_err() {
                faults.push("it is not UTF-8 text".to_owned());
            }
            String::from_utf8_lossy(rest)
        }
    }
}

fn parse(text: &str) -> Result<Map<String, Value>, String> {
    serde_json::from_str(text).map_err(|error| match error {
        _ if text.trim().is_empty() => "it is empty".to_owned(),
        _ if error.is_eof() => "it is cut short".to_owned(),
        _ if error.is_data() => "it is not a save of this game".to_owned(),
        _ if error.to_string().starts_with("recursion") => "it is nested too deeply".to_owned(),
        _ => format!("it is not valid JSON at line {}, column {}", error.line(), error.column()),
    })
}

fn section<T: DeserializeOwned + Default>(
    file: &mut Map<String, Value>,
    name: &str,
    faults: &mut Vec<String>,
) -> T {
    let Some(value) = file.remove(name) else { return T::default() };
    T::deserialize(&value).unwrap_or_else(|_| {
        faults.push(format!("its \"{name}\" part holds a wrong value"));
        salvage::valid_parts(value)
    })
}
