//! The options that the title card, the settings and the statistics all offer.

use super::wording;
use crate::{
    engine::Level,
    game::{Kind, Opponent, Seat},
    profile::{OpponentKind, Settings, name},
    ui::{page::Action, sheet::Sheet},
    words::say,
};

pub(crate) fn games() -> [(String, Kind); 2] {
    [(say!("classic"), Kind::Classic), (say!("ultimate"), Kind::Ultimate)]
}

pub(crate) fn opponents() -> [(String, OpponentKind); 2] {
    [(say!("percival"), OpponentKind::Percival), (say!("two-players"), OpponentKind::Friend)]
}

/// Percival's three levels, and the ladder.
pub(crate) fn levels() -> Vec<(String, Opponent)> {
    let all = Level::ALL.map(Opponent::Percival).into_iter().chain([Opponent::Ladder]);
    all.map(|level| (wording::opponent_name(level), level)).collect()
}

pub(crate) fn name_field<A: Action>(
    sheet: &mut Sheet<A>,
    settings: &Settings,
    seat: Seat,
    action: A,
) {
    let (label, placeholder) = match (settings.opponent, seat) {
        (OpponentKind::Percival, Seat::One) => (say!("your-name"), say!("your-name")),
        _ => (say!("player-name", number = seat.index() + 1), name::shown(name::stand_in(seat))),
    };
    sheet.field(&label, settings.look(seat), settings.typed_name(seat), &placeholder, action);
}
