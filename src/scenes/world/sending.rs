//! Hands a game or a puzzle to the host as a line for people and a link.

use super::{World, name_in};
use crate::{
    coach::Puzzle,
    game::{Game, GameId, Opponent, Seat, Terms},
    link::{GameLink, PuzzleLink},
    profile::name,
    ui::effect::Effect,
    words::say,
};

impl World {
    pub(super) fn send(&mut self, id: GameId) {
        let Some(mut game) = self.games().get(id).filter(|game| game.has_moves()).cloned() else {
            return self.notify(say!("nothing-to-copy"));
        };
        if game.is_by_message() {
            game = game.shared();
            self.profile.games.put(game.clone());
        } else if !game.is_over() {
            game = self.by_message(&game);
            // If it has been sent before, a reply may have moved that entry on.
            if !self.games().contains(game.id) {
                self.profile.games.put(game.clone());
            }
        }
        let line = match game.to_move() {
            Some(Seat::One) => say!("sent-so-far"),
            Some(Seat::Two) => say!("sent-your-move"),
            None => say!("sent-finished"),
        };
        let url = link_to(&game).url(self.abilities.address.as_deref());
        self.share(&line, &url);
    }

    pub(super) fn send_puzzle(&mut self, puzzle: &Puzzle) {
        let link = PuzzleLink { record: puzzle.game(), moves: puzzle.moves };
        let url = link.url(self.abilities.address.as_deref());
        self.share(&say!("sent-puzzle", count = puzzle.moves), &url);
    }

    fn share(&mut self, line: &str, url: &str) {
        self.hand(Effect::Share(format!("{line}\n{url}")), say!("link-copied"));
    }

    /// A game by message that goes on from `local`, which stays as it is. The friend takes
    /// Percival's seat, or else the one that is to move.
    fn by_message(&self, local: &Game) -> Game {
        let against_percival = local.opponent.is_percival();
        let friend = local.to_move().filter(|_| !against_percival).unwrap_or(Seat::Two);
        let mut players = [friend.other(), friend].map(|seat| local.player(seat).clone());
        if against_percival {
            name::stand_in(Seat::Two).clone_into(&mut players[1].name);
        }
        let opener = if local.opener == friend { Seat::Two } else { Seat::One };
        let terms = Terms { opponent: Opponent::Faraway, opener, ..local.terms() };
        let id = GameId::derived_from(&format!("sent {} {}", local.id, local.record));
        Game { id, record: local.record.clone(), ..self.new_game(terms, players) }.shared()
    }
}

fn link_to(game: &Game) -> GameLink {
    // A stand-in is sent as it is saved, for the friend's copy to translate.
    let name = |seat: Seat| match game.terms().is_percival(seat) {
        true => name_in(game, seat),
        false => game.player(seat).name.clone(),
    };
    GameLink {
        id: game.link_id().0,
        record: game.record.clone(),
        names: Seat::BOTH.map(name),
        looks: Seat::BOTH.map(|seat| game.player(seat).look),
        opener: game.opener,
        sender: Seat::One,
    }
}
