//! The options that the title card, the settings and the statistics all offer.

use crate::{
    engine::Level,
    game::{Kind, Seat},
    profile::{OpponentKind, Settings},
    ui::{page::Action, sheet::Sheet},
};

pub(crate) const GAMES: [(&str, Kind); 2] =
    [("Classic", Kind::Classic), ("Ultimate", Kind::Ultimate)];
pub(crate) const COMPANY: [(&str, OpponentKind); 2] =
    [("Percival", OpponentKind::Percival), ("Two players", OpponentKind::Friend)];
pub(crate) const LEVELS: [(&str, Level); 3] =
    [("Gentle", Level::Gentle), ("Steady", Level::Steady), ("Sharp", Level::Sharp)];

pub(crate) fn level_name(level: Level) -> &'static str {
    LEVELS[level as usize].0
}

pub(crate) fn name_field<A: Action>(
    sheet: &mut Sheet<A>,
    settings: &Settings,
    seat: Seat,
    action: A,
) {
    let (label, placeholder) = match (settings.opponent, seat) {
        (OpponentKind::Percival, Seat::One) => ("Your name", "Your name"),
        (_, Seat::One) => ("Player 1 name", Settings::stand_in_name(seat)),
        (_, Seat::Two) => ("Player 2 name", Settings::stand_in_name(seat)),
    };
    sheet.field(label, settings.look(seat), settings.typed_name(seat), placeholder, action);
}
