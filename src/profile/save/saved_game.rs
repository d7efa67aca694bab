//! One game as a line of JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{by_name, lenient};
use crate::{
    coach::Summary,
    engine::Rung,
    game::{
        Colour, Correspondence, Finish, Game, GameId, Look, Marker, Moment, Opponent, Player,
        Practice, Seat,
    },
    profile::{name, store::Damage},
    rules::{Record, Rules, excerpt},
};

/// What is usual is left out, since the browser's storage is small.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SavedGame {
    id: GameId,
    #[serde(with = "by_name")]
    rules: Rules,
    moves: String,
    opponent: Opponent,
    #[serde(skip_serializing_if = "is_default")]
    rung: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    opener: Seat,
    names: [String; 2],
    #[serde(skip_serializing_if = "are_usual_markers")]
    markers: [Marker; 2],
    #[serde(skip_serializing_if = "are_usual_colours")]
    colours: [Colour; 2],
    started: u32,
    played: Moment,
    #[serde(skip_serializing_if = "is_default")]
    begun: bool,
    #[serde(skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(skip_serializing_if = "is_default")]
    unscored: bool,
    #[serde(skip_serializing_if = "is_default")]
    finish: Option<Finish>,
    #[serde(skip_serializing_if = "is_default")]
    given_up: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    practice: Option<Practice>,
    #[serde(skip_serializing_if = "is_default")]
    correspondence: Correspondence,
    #[serde(skip_serializing_if = "is_default")]
    replaced: Option<GameId>,
    #[serde(skip_serializing_if = "is_default")]
    summary: Option<Summary>,
    #[serde(skip_serializing_if = "is_default")]
    searched: bool,
    #[serde(skip_serializing_if = "is_default")]
    deleted: bool,
    revision: u32,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn are_usual_markers(markers: &[Marker; 2]) -> bool {
    *markers == Look::USUAL.map(|look| look.marker)
}

fn are_usual_colours(colours: &[Colour; 2]) -> bool {
    *colours == Look::USUAL.map(|look| look.colour)
}

impl Default for SavedGame {
    fn default() -> Self {
        Self {
            id: GameId::default(),
            rules: Rules::Classic,
            moves: String::new(),
            opponent: Opponent::default(),
            rung: None,
            opener: Seat::One,
            names: Default::default(),
            markers: Look::USUAL.map(|look| look.marker),
            colours: Look::USUAL.map(|look| look.colour),
            started: 0,
            played: Moment::default(),
            begun: false,
            assisted: false,
            unscored: false,
            finish: None,
            given_up: None,
            practice: None,
            correspondence: Correspondence::default(),
            replaced: None,
            summary: None,
            searched: false,
            deleted: false,
            revision: 0,
            unknown: Map::new(),
        }
    }
}

pub(super) fn write(game: &Game) -> String {
    let saved = SavedGame {
        id: game.id,
        rules: game.record.rules(),
        moves: game.record.moves_text(),
        opponent: game.opponent,
        rung: game.rung.map(Rung::number),
        opener: game.opener,
        names: game.names(),
        markers: game.players.each_ref().map(|player| player.look.marker),
        colours: game.players.each_ref().map(|player| player.look.colour),
        started: game.started,
        played: game.played,
        begun: game.begun,
        assisted: game.assisted,
        unscored: game.unscored,
        finish: game.finish,
        given_up: game.given_up,
        practice: game.practice,
        correspondence: game.correspondence,
        replaced: game.replaced,
        summary: game.summary,
        searched: game.searched,
        deleted: game.deleted,
        revision: game.revision,
        unknown: game.unknown.clone(),
    };
    serde_json::to_string(&saved).expect("every key is text")
}

/// `None` for a game that is past mending, and with no damage for one of a later release.
pub(super) fn read(text: &str, damage: &mut Option<Damage>) -> Option<Game> {
    match serde_json::from_str::<SavedGame>(text) {
        Ok(saved) => Some(saved.replay(damage)),
        Err(_) => match lenient::parse(text) {
            Ok(json) => from_json(json, damage),
            Err(cause) => damage.replace(cause).and(None),
        },
    }
}

pub(super) fn from_json(mut json: Value, damage: &mut Option<Damage>) -> Option<Game> {
    let word = |key: &str| json[key].as_str().map(|word| word.trim().to_lowercase());
    if word("rules").is_some_and(|rules| rules.parse::<Rules>().is_err())
        || word("opponent").is_some_and(|opponent| Opponent::try_from(opponent).is_err())
    {
        return None;
    }
    let SavedGame { names, markers, colours, .. } = SavedGame::default();
    let usual = json!({ "names": names, "markers": markers, "colours": colours });
    Some(lenient::read::<SavedGame>(&mut json, &usual, damage)?.replay(damage))
}

impl SavedGame {
    /// Plays the moves through the checked rules, as far as they are legal.
    fn replay(self, damage: &mut Option<Damage>) -> Game {
        let mut record = Record::new(self.rules);
        let is_played = |word: &&str| word.parse().is_ok_and(|at| record.play(at).is_ok());
        // The plain reading is many times quicker, and suits all but a save edited by hand.
        if !self.moves.split_whitespace().collect::<Vec<_>>().iter().all(is_played) {
            let stopped_at = self.moves.split_whitespace().nth(record.moves().len());
            let bad_move =
                Damage::BadMove(record.moves().len() + 1, excerpt(stopped_at.unwrap_or_default()));
            let mut tolerant = Record::new(self.rules);
            match tolerant.play_text(&self.moves) {
                Ok(()) => record = tolerant,
                Err(_) => drop(damage.get_or_insert(bad_move)),
            }
        }
        let player = |seat: Seat| {
            let typed = name::limited(&self.names[seat.index()]);
            let look =
                Look { marker: self.markers[seat.index()], colour: self.colours[seat.index()] };
            Player {
                name: if typed.is_empty() { name::stand_in(seat).to_owned() } else { typed },
                look,
            }
        };
        let rung = self.rung.and_then(|number| Rung::new(number, self.rules));
        Game {
            id: self.id,
            players: Seat::BOTH.map(player),
            practice: self.practice.map(|practice| Practice {
                from: practice.from.min(record.moves().len()),
                ..practice
            }),
            record,
            opponent: self.opponent,
            rung: (self.opponent == Opponent::Ladder).then(|| rung.unwrap_or(Rung::FIRST)),
            opener: self.opener,
            started: self.started,
            played: self.played,
            begun: self.begun,
            assisted: self.assisted,
            unscored: self.unscored,
            finish: self.finish,
            given_up: self.given_up,
            correspondence: self.correspondence,
            replaced: self.replaced.filter(|&replaced| replaced != self.id),
            summary: self.summary,
            searched: self.searched,
            deleted: self.deleted,
            revision: self.revision,
            unknown: self.unknown,
        }
    }
}
