use serde::{Deserialize, Serialize};

use super::{Colour, Look, Marker, name, save::by_name};
use crate::{
    engine::Level,
    game::{Game, Kind, Opponent, Seat, Terms},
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
    pub(crate) starter: Starter,
    names: [String; 2],
    markers: [Marker; 2],
    colours: [Colour; 2],
    pub(crate) sound: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) lessons_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OpponentKind {
    Percival,
    Friend,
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
            starter: Starter::One,
            names: Default::default(),
            markers: [Marker::X, Marker::O],
            colours: [Colour::Red, Colour::Blue],
            sound: false,
            reduced_motion: false,
            lessons_offered: false,
        }
    }
}

impl Settings {
    /// The terms of a game that starts now, in place of `last`.
    pub(crate) fn next_terms(&self, last: &Game) -> Terms {
        let was_played = last.standing.played_by.is_some();
        Terms {
            rules: if self.game == Kind::Classic { Rules::Classic } else { self.rules },
            opponent: match self.opponent {
                OpponentKind::Percival => Opponent::Percival(self.level),
                OpponentKind::Friend => Opponent::Friend,
            },
            opener: match self.starter {
                Starter::One => Seat::One,
                Starter::Two => Seat::Two,
                Starter::Turns if was_played => last.terms().opener.other(),
                Starter::Turns => last.terms().opener,
            },
        }
    }

    /// Chooses the game that `rules` belongs to, and for ultimate that rule set.
    pub(crate) fn choose_rules(&mut self, rules: Rules) {
        self.game = Kind::of(rules);
        if rules.is_ultimate() {
            self.rules = rules;
        }
    }

    pub(crate) fn typed_name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(crate) fn set_name(&mut self, seat: Seat, typed: &str) {
        self.names[seat.index()] = name::limited(typed);
    }

    pub(crate) fn stand_in_name(seat: Seat) -> &'static str {
        ["Player 1", "Player 2"][seat.index()]
    }

    /// The names that records are kept under. They are never blank, and never the same.
    pub(crate) fn names(&self) -> [String; 2] {
        let [one, two] = Seat::BOTH.map(|seat| match self.typed_name(seat).trim() {
            "" => Self::stand_in_name(seat),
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

    /// Puts right what the screens never allow but a damaged save may hold.
    pub(super) fn mended(mut self) -> Self {
        let usual = Self::default();
        self.names = self.names.map(|typed| name::limited(&typed));
        if !self.rules.is_ultimate() {
            self.rules = usual.rules;
        }
        if self.markers[0] == self.markers[1] {
            self.markers = usual.markers;
        }
        if self.colours[0] == self.colours[1] {
            self.colours = usual.colours;
        }
        self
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
