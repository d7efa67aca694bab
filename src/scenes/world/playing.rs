//! Moves, Undo and Restart in the game on the board.

use super::{Ending, World};
use crate::{
    game::{Game, GameId, Kind, Seat},
    rules::Move,
    scenes::parts::{commentary, wording},
    ui::cue::Cue,
    words::say,
};

impl World {
    pub(super) fn play(&mut self, chosen: Move) {
        let mut game = self.game().clone();
        let Some(mover) = game.to_move() else { return self.tell_situation() };
        if let Err(why) = game.position().check(chosen) {
            return self.refuse(wording::refusal(why));
        }
        if !game.terms().is_percival(mover) {
            let is_for_good = game.replaced.take().is_some() && !game.unscored;
            if is_for_good {
                self.give_up_under_way();
            }
            game.begun = true;
        }
        if !game.has_moves() && !game.unscored {
            self.profile.household.due_to_open = mover.other();
        }
        game.play(chosen, self.now()).expect("the move has been checked");
        self.profile.games.put(game);
        self.remember_place();
        if self.game().is_over() {
            self.conclude();
        }
        self.report_move(mover, chosen);
    }

    fn conclude(&mut self) {
        let game = self.game().clone();
        // Undoing the end of a game and playing it again does not make a second game of it.
        let is_twin = |other: &&Game| {
            other.id != game.id
                && other.record == game.record
                && other.players == game.players
                && other.terms() == game.terms()
                && other.practice == game.practice
        };
        let undone = game.unscored && game.assisted && !game.is_by_message();
        if let Some(twin) = undone.then(|| self.games().kept().find(is_twin).cloned()).flatten() {
            self.put_on_board(twin);
            self.profile.games.remove(game.id);
        }
        let rung = |world: &Self| {
            world.scores().rung(&game.player(Seat::One).name, Kind::of(game.record.rules()))
        };
        let before = rung(self);
        let high_score = self.profile.count(game.id);
        let climb = Some((before, rung(self))).filter(|(before, after)| before != after);
        self.ending = Some(Ending { high_score, climb, age: 0.0 });
    }

    pub(super) fn report_move(&mut self, mover: Seat, played: Move) {
        let game = self.game().clone();
        let won_a_board =
            played.board().is_some_and(|board| game.position().owner(board).is_some());
        let flourish = match (game.to_move(), game.winner()) {
            (Some(_), _) => won_a_board.then_some(Cue::Chime),
            (None, None) => Some(Cue::Draw),
            (None, Some(winner)) if game.terms().is_percival(winner) => Some(Cue::Loss),
            (None, Some(_)) => Some(Cue::Win),
        };
        self.percival.react(&game, mover, won_a_board);
        [Cue::Knock].into_iter().chain(flourish).for_each(|cue| self.cue(cue));
        self.announce(commentary::spoken_move(&game, mover, played, won_a_board));
        self.tell_situation();
    }

    fn tell_situation(&mut self) {
        self.announce(commentary::situation(self));
    }

    pub(super) fn undo(&mut self) {
        let game = self.game().clone();
        let replaced = game.replaced.and_then(|id| self.games().get(id)).cloned();
        match (replaced, game.previous_turn()) {
            (Some(old), _) => {
                let id = old.id;
                self.profile.games.change(game.id, |game| game.replaced = None);
                self.put_on_board(old);
                // Help had since the restart would otherwise be washed out.
                if game.assisted {
                    self.assist(id);
                }
            }
            // A finished game stays as it ended, and play goes on in a copy that has no score.
            (None, Some(turn)) if game.is_over() => {
                let copy = game.branch(self.unused_id(), turn, self.now());
                self.put_on_board(Game { begun: true, assisted: true, unscored: true, ..copy });
            }
            (None, turn) => self.profile.games.change(game.id, |game| {
                game.replaced = None;
                if let Some(turn) = turn {
                    (game.record, game.assisted) = (game.record.first(turn), true);
                }
            }),
        }
        self.percival.watch();
        self.announce(say!("undone"));
        self.tell_situation();
    }

    pub(super) fn restart(&mut self) {
        let old = self.game();
        if !old.can_restart() {
            return;
        }
        let fresh = old.branch(self.unused_id(), old.first_own_move(), self.now());
        // Help had in a game that is not yet scored still counts.
        let assisted = old.assisted && !old.unscored && !old.is_over();
        let rung = self.new_game(old.terms(), old.players.clone()).rung;
        let rung = if old.practice.is_some() { old.rung } else { rung };
        self.put_on_board(Game { assisted, rung, replaced: Some(old.id), ..fresh });
        self.announce(say!("restarted"));
        self.tell_situation();
    }

    pub(super) fn assist(&mut self, id: GameId) {
        self.profile.games.change(id, |game| game.assisted |= !game.is_over());
    }
}
