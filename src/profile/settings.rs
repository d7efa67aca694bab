use serde::{Deserialize, Serialize};

use super::{name, save::by_name};
use crate::{
    engine::Level,
    game::{Colour, Kind, Look, Marker, Opponent, Player, Seat, Terms},
    rules::{Rules, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) game: Kind,
    /// The rule set for ultimate, remembered while classic is chosen.
    #[serde(with = "by_name")]
    pub(crate) rules: Rules,
    pub(crate) opponent: OpponentKind,
    #[serde(with = "by_name")]
    pub(crate) level: Level,
    /// Percival plays at the player's rung, and `level` waits until he does not.
    pub(crate) ladder: bool,
    pub(crate) starter: Starter,
    names: [String; 2],
    markers: [Marker; 2],
    colours: [Colour; 2],
    pub(crate) sound: bool,
    pub(crate) reduced_motion: bool,
    /// `None` follows the system, as it does for the language.
    pub(crate) large_and_clear: Option<bool>,
    pub(crate) language: Option<String>,
    pub(crate) lessons_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OpponentKind {
    Percival,
    Friend,
    Faraway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Starter {
    One,
    Two,
    Turns,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Kind::Classic,
            rules: Rules::Standard,
            opponent: OpponentKind::Percival,
            level: Level::Gentle,
            ladder: false,
            starter: Starter::One,
            names: Default::default(),
            markers: Look::USUAL.map(|look| look.marker),
            colours: Look::USUAL.map(|look| look.colour),
            sound: false,
            reduced_motion: false,
            large_and_clear: None,
            language: None,
            lessons_offered: false,
        }
    }
}

impl Settings {
    /// The terms of a game that starts now. If the players take turns, it is `due`'s to open.
    pub(crate) fn terms(&self, due: Seat) -> Terms {
        Terms {
            rules: if self.game == Kind::Classic { Rules::Classic } else { self.rules },
            opponent: match self.opponent {
                OpponentKind::Percival => self.percival(),
                OpponentKind::Friend => Opponent::Friend,
                OpponentKind::Faraway => Opponent::Faraway,
            },
            opener: match self.starter {
                _ if self.opponent == OpponentKind::Faraway => Seat::One,
                Starter::One => Seat::One,
                Starter::Two => Seat::Two,
                Starter::Turns => due,
            },
        }
    }

    /// Percival at the chosen level, or on the ladder.
    pub(crate) fn percival(&self) -> Opponent {
        if self.ladder { Opponent::Ladder } else { Opponent::Percival(self.level) }
    }

    pub(crate) fn choose_percival(&mut self, percival: Opponent) {
        self.ladder = percival == Opponent::Ladder;
        if let Opponent::Percival(level) = percival {
            self.level = level;
        }
    }

    pub(crate) fn players(&self) -> [Player; 2] {
        let names = self.names();
        Seat::BOTH.map(|seat| Player { name: names[seat.index()].clone(), look: self.look(seat) })
    }

    pub(crate) fn typed_name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(crate) fn set_name(&mut self, seat: Seat, typed: &str) {
        self.names[seat.index()] = name::limited(typed);
    }

    /// The names that records are kept under. They are never blank, and never the same.
    pub(crate) fn names(&self) -> [String; 2] {
        let [one, two] = Seat::BOTH.map(|seat| match self.typed_name(seat).trim() {
            typed if name::is_blank(typed) => name::stand_in(seat),
            typed => typed,
        });
        [one.to_owned(), if name::same(one, two) { format!("{two} (2)") } else { two.to_owned() }]
    }

    pub(crate) fn look(&self, seat: Seat) -> Look {
        Look { marker: self.markers[seat.index()], colour: self.colours[seat.index()] }
    }

    /// Both looks by `Side::index`, when `seat` plays `side`.
    pub(crate) fn looks(&self, seat: Seat, side: Side) -> [Look; 2] {
        let opener = if side == Side::X { seat } else { seat.other() };
        [self.look(opener), self.look(opener.other())]
    }

    pub(crate) fn set_marker(&mut self, seat: Seat, marker: Marker) {
        take_or_swap(&mut self.markers, seat, marker);
    }

    pub(crate) fn set_colour(&mut self, seat: Seat, colour: Colour) {
        take_or_swap(&mut self.colours, seat, colour);
    }

    /// Puts right what the screens never allow but an edited save may hold, and names its key.
    pub(super) fn mend(&mut self) -> Option<&'static str> {
        let (before, usual) = (self.clone(), Self::default());
        self.names = before.names.clone().map(|typed| name::limited(&typed));
        if !self.rules.is_ultimate() {
            self.rules = usual.rules;
        }
        if self.markers[0] == self.markers[1] {
            self.markers[1] = usual.markers[usize::from(self.markers[0] == usual.markers[0])];
        }
        if self.colours[0] == self.colours[1] {
            self.colours[1] = usual.colours[usize::from(self.colours[0] == usual.colours[0])];
        }
        let changes = [
            ("settings.names", self.names != before.names),
            ("settings.rules", self.rules != before.rules),
            ("settings.markers", self.markers != before.markers),
            ("settings.colours", self.colours != before.colours),
        ];
        changes.into_iter().find_map(|(key, changed)| changed.then_some(key))
    }
}

/// The players cannot share, so taking what the other has hands them yours.
fn take_or_swap<T: PartialEq>(pair: &mut [T; 2], seat: Seat, wanted: T) {
    if pair[seat.other().index()] == wanted {
        pair.swap(0, 1);
    } else {
        pair[seat.index()] = wanted;
    }
}
