//! Every way in which a game comes to the board. Each adds a game; none writes over one.

use super::World;
use crate::{
    game::{Game, GameId, Kind, Look, Opponent, Player, Practice, Seat, Terms},
    link::{self, Received},
    rules::Record,
    scenes::{Route, Transition},
    words::say,
};

impl World {
    /// The terms of a game that starts now.
    pub(crate) fn next_terms(&self) -> Terms {
        self.settings().terms(self.profile.household.due_to_open)
    }

    pub(super) fn game_from_settings(&self) -> Game {
        self.new_game(self.next_terms(), self.settings().players())
    }

    pub(super) fn rematch(&self) -> Game {
        let (last, then, now) = (self.game(), &self.settings_then, self.settings());
        if last.is_by_message() {
            return self
                .new_game(Terms { opener: Seat::One, ..last.terms() }, last.players.clone());
        }
        if last.practice.is_some() || then.terms(Seat::One) != now.terms(Seat::One) {
            return self.game_from_settings();
        }
        let others = then.players() == now.players() && last.names() != now.names();
        let players = if others { last.players.clone() } else { now.players() };
        self.new_game(Terms { opener: self.next_terms().opener, ..last.terms() }, players)
    }

    /// A game that is not yet in the profile.
    pub(super) fn new_game(&self, terms: Terms, players: [Player; 2]) -> Game {
        let rung = self.scores().rung(&players[0].name, Kind::of(terms.rules));
        Game {
            rung: (terms.opponent == Opponent::Ladder).then_some(rung),
            unscored: terms.opponent == Opponent::Faraway,
            ..Game::new(self.unused_id(), terms, players, self.now())
        }
    }

    /// Builds on the time, so that two launches with one seed still differ.
    pub(super) fn unused_id(&self) -> GameId {
        let mut rng = fastrand::Rng::with_seed(self.seed ^ self.now().at.rotate_left(32));
        let mut ids = std::iter::repeat_with(|| GameId(rng.u64(..)));
        ids.find(|&id| !self.games().contains(id)).unwrap_or_default()
    }

    pub(super) fn start(&mut self, game: Game) -> Vec<Transition> {
        if game.opponent != Opponent::Faraway {
            self.give_up_under_way();
        }
        self.offering_lessons = false;
        self.put_on_board(game);
        self.percival.greet(&self.game().clone());
        vec![Transition::Switch(Route::Board)]
    }

    pub(super) fn resume(&mut self, id: GameId) -> Vec<Transition> {
        let Some(game) = self.games().get(id).cloned() else { return Vec::new() };
        self.put_on_board(game);
        vec![Transition::Switch(Route::Board)]
    }

    pub(super) fn practise(
        &mut self,
        record: Record,
        against: Opponent,
        of: Option<GameId>,
    ) -> Vec<Transition> {
        let (from, source) = (record.moves().len(), of.and_then(|id| self.games().get(id)));
        let terms =
            Terms { rules: record.rules(), opponent: against, opener: Seat::BOTH[from % 2] };
        let mut game = self.new_game(terms, self.settings().players());
        // The marks stay as they were, so the player takes whichever belongs to the side to move.
        let looks = source.map_or(Look::USUAL, Game::looks);
        (game.players[0].look, game.players[1].look) = (looks[from % 2], looks[1 - from % 2]);
        if let Some(source) = source {
            let seat = source.terms().seat_of(record.position().turn());
            let seat = if source.opponent == Opponent::Friend { seat } else { Seat::One };
            game.players[0].name.clone_from(&source.player(seat).name);
            game.rung = game.rung.map(|own| source.rung.unwrap_or(own));
        }
        let changes_sides = source.is_none_or(|source| source.opener != terms.opener);
        let marker = game.players[0].look.marker.name();
        self.put_on_board(Game {
            record,
            unscored: true,
            practice: Some(Practice { from, of }),
            ..game
        });
        if changes_sides {
            self.notify(say!("practice-side", marker = marker));
        }
        vec![Transition::Switch(Route::Board)]
    }

    pub(super) fn paste(&mut self, text: &str) -> Vec<Transition> {
        match link::read(text) {
            Ok(Received::Game { record, names }) => return self.take_up(record, names),
            Ok(Received::Link(link)) => return self.open_link(&link),
            Ok(Received::Puzzle(link)) => return self.open_puzzle(&link),
            Err(words) => self.notify(words),
        }
        Vec::new()
    }

    /// Opens the kept game that has these moves, or else a new one that looks as it did to the
    /// sender. `names` are those of the first mover and the second.
    fn take_up(&mut self, record: Record, names: Option<[String; 2]>) -> Vec<Transition> {
        self.notice = None;
        let kept = Some(self.game()).filter(|game| game.has_moves() && game.record == record);
        if let Some(kept) = kept.or_else(|| self.games().with_record(&record)) {
            return self.resume(kept.id);
        }
        let over = record.position().outcome().is_some();
        let opponent = match self.next_terms().opponent {
            percival if percival.is_percival() && names.is_none() => percival,
            _ => Opponent::Friend,
        };
        // Against Percival, the player takes the side to move.
        let second = opponent.is_percival() && !over && record.moves().len() % 2 == 1;
        let opener = if second { Seat::Two } else { Seat::One };
        let mut players = self.settings().players();
        let colours = players.each_ref().map(|player| player.look.colour);
        for (turn, seat) in [opener, opener.other()].into_iter().enumerate() {
            let player = &mut players[seat.index()];
            player.look = Look { colour: colours[turn], ..Look::USUAL[turn] };
            player.name = names.as_ref().map_or(&player.name, |names| &names[turn]).clone();
        }
        let game = self.new_game(Terms { rules: record.rules(), opponent, opener }, players);
        // A slip of Ctrl+V is one Undo away from the game that it interrupted.
        let replaced =
            self.under_way.filter(|&id| self.games().get(id).is_some_and(Game::is_at_stake));
        self.put_on_board(Game { record, assisted: true, unscored: over, replaced, ..game });
        if replaced.is_some() {
            self.notify(say!("pasted-over"));
        }
        vec![Transition::Switch(Route::Board)]
    }

    /// Keeps `game` and makes it the current one. An empty game that it displaces is dropped.
    pub(super) fn put_on_board(&mut self, game: Game) {
        let left = std::mem::replace(&mut self.current, game.id);
        self.profile.games.put(game);
        if left != self.current && self.games().get(left).is_some_and(|left| !left.has_moves()) {
            self.profile.games.delete(left);
        }
        self.settings_then = self.settings().clone();
        (self.ending, self.arriving) = (None, false);
        self.percival.watch();
        self.remember_place();
    }

    /// Notes the current game in the save, for the next launch.
    pub(super) fn remember_place(&mut self) {
        if self.game().is_at_stake() {
            self.under_way = Some(self.current);
        }
        let household = &mut self.profile.household;
        (household.current, household.under_way) = (Some(self.current), self.under_way);
    }

    pub(super) fn give_up_under_way(&mut self) {
        if let Some(id) = self.under_way.take() {
            self.profile.give_up(id, self.now());
        }
    }

    /// Sets out an empty board if the current game has been deleted, here or in another window.
    pub(crate) fn replace_missing_game(&mut self) {
        if self.games().get(self.current).is_none() {
            let game = self.game_from_settings();
            (self.current, self.ending) = (game.id, None);
            self.profile.games.put(game);
        }
    }

    /// This window's version of a game now goes by another id.
    pub(crate) fn follow_fork(&mut self, from: GameId, to: GameId) {
        if self.current == from {
            self.current = to;
            self.remember_place();
        }
    }
}
