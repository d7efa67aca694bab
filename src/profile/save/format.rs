//! The main document of a save, and a backup, as `docs/saves.md` describes them.

use serde_json::{Value, json};

use super::{lenient, saved_game, version_1};
use crate::{
    game::Game,
    profile::{Household, store::Damage},
};

const VERSION: u64 = 2;

/// What a text was found to hold.
pub(super) struct Reading {
    pub(super) household: Household,
    /// The same as JSON, with whatever this release does not know.
    pub(super) json: Value,
    /// Only a backup or a version 1 save has games in it.
    pub(super) games: Vec<Game>,
    /// Those of its games that only a later release can play, as their ids and their text.
    pub(super) foreign: Vec<(String, String)>,
    /// The first thing that had to be mended.
    pub(super) damage: Option<Damage>,
    /// It is in an older format.
    pub(super) migrated: bool,
}

pub(super) enum Refusal {
    Newer,
    Damaged(Damage),
}

pub(super) fn to_json(household: &Household) -> Value {
    let mut json = json!(household);
    json["version"] = VERSION.into();
    json
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let mut json = lenient::parse(text).map_err(|damage| match claimed_version(text) {
        Some(version) if version > VERSION => Refusal::Newer,
        _ => Refusal::Damaged(damage),
    })?;
    let mut damage = None;
    let migrated = match json["version"].as_u64() {
        Some(1) => true,
        Some(VERSION) => false,
        Some(0) | None if json["version"].as_f64().is_none_or(|real| real < VERSION as f64) => {
            if !json["settings"].is_object() && !json["scores"].is_object() {
                return Err(Refusal::Damaged(Damage::NotASave));
            }
            damage = Some(Damage::WrongValue("version".to_owned()));
            json.get("game").is_some()
        }
        _ => return Err(Refusal::Newer),
    };
    if migrated {
        version_1::migrate(&mut json, &mut damage);
    }
    json["version"] = VERSION.into();

    let (mut games, mut foreign) = (Vec::new(), Vec::new());
    if let Some(Value::Array(saved)) = json.as_object_mut().and_then(|all| all.remove("games")) {
        for game in saved {
            match saved_game::from_json(game.clone(), &mut damage) {
                Some(game) => games.push(game),
                None => {
                    foreign.extend(game["id"].as_str().map(|id| (id.to_owned(), game.to_string())))
                }
            }
        }
    }
    let household = read_household(&mut json, &mut damage)
        .ok_or_else(|| Refusal::Damaged(damage.clone().unwrap_or(Damage::NotASave)))?;
    Ok(Reading { household, json, games, foreign, damage, migrated })
}

/// Reads the main document, and mends `json` to match.
pub(super) fn read_household(json: &mut Value, damage: &mut Option<Damage>) -> Option<Household> {
    let mut household: Household = lenient::read(json, &to_json(&Household::default()), damage)?;
    let as_read = to_json(&household);
    if let Some(key) = household.settings.mend() {
        damage.get_or_insert(Damage::WrongValue(key.to_owned()));
        *json = super::merge::three_way(&as_read, &to_json(&household), json);
    }
    Some(household)
}

/// The version that broken JSON says it has.
fn claimed_version(text: &str) -> Option<u64> {
    let after_key = text.split_once("\"version\"")?.1.trim_start_matches([':', ' ']);
    after_key.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The main document with every game in it, one to a line.
pub(super) fn backup(main: &Value, games: impl Iterator<Item = String>) -> String {
    let (main, games) = (main.to_string(), games.collect::<Vec<_>>().join(",\n"));
    format!("{},\"games\":[\n{games}\n]}}\n", main.strip_suffix('}').unwrap_or(&main))
}
