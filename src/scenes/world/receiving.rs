//! Opens a link. It may add a game or add moves to one, and never takes any away.

use super::World;
use crate::{
    coach::Puzzle,
    game::{Comparison, Correspondence, Game, GameId, Opponent, Player, Seat, Terms},
    link::{GameLink, PuzzleLink},
    profile::name,
    scenes::{Route, Transition},
    words::say,
};

impl World {
    pub(super) fn open_link(&mut self, link: &GameLink) -> Vec<Transition> {
        self.notice = None;
        let sent = self.as_received(link);
        let is_this = |game: &&Game| match game.is_by_message() {
            true => game.link_id() == sent.link_id() && game.record.rules() == sent.record.rules(),
            // Any other game is sent under its own id once it is over, and no link changes it.
            false => game.id == sent.link_id() && game.record == sent.record,
        };
        let compared = |game: &Game| (Comparison::of(&sent.record, &game.record), game.clone());
        let candidates = self.games().all().filter(|game| !game.deleted).filter(is_this);
        let Some((comparison, kept)) = candidates.map(compared).max_by_key(|&(how, _)| how) else {
            return self.show(sent, true);
        };
        // Were it the friend's link, the receiver would have the side that is kept as ours.
        let is_own = kept.opener != sent.opener;
        match comparison {
            Comparison::Same if is_own && !kept.is_over() => {
                self.notify(say!("link-own"));
                self.show(kept, false)
            }
            Comparison::Same => self.show(kept, true),
            Comparison::Older => {
                self.notify(say!("link-older"));
                self.show(kept, false)
            }
            Comparison::Newer(_) => {
                let mut game = Game { record: sent.record, played: sent.played, ..kept }.shared();
                if !is_own && is_stand_in(&game.players[1].name) {
                    game.players[1].name.clone_from(&sent.players[1].name);
                }
                self.show(game, true)
            }
            Comparison::Differs(common) => {
                let [here, there] =
                    [&kept, &sent].map(|game| game.record.moves()[common].to_string());
                self.notify(say!("link-differs", number = common + 1, kept = here, sent = there));
                self.show(Game { opener: kept.opener, players: kept.players, ..sent }, true)
            }
        }
    }

    pub(super) fn open_puzzle(&mut self, link: &PuzzleLink) -> Vec<Transition> {
        let Some(puzzle) = Puzzle::sent(&link.record, link.moves) else {
            self.notify(say!("link-newer"));
            return Vec::new();
        };
        self.notice = None;
        let beneath = if self.at_board { Route::Board } else { Route::Title };
        vec![Transition::Switch(beneath), Transition::Open(Route::SentPuzzle(puzzle))]
    }

    /// Plays out the move that the board has been holding back, if it has.
    pub(crate) fn show_arrival(&mut self) {
        let last = self.game().record.moves().last().copied();
        if let (true, Some(played)) = (std::mem::take(&mut self.arriving), last) {
            self.report_move(Seat::Two, played);
        }
    }

    /// The link as a new game, with its receiver in the first seat.
    fn as_received(&self, link: &GameLink) -> Game {
        let player = |seat: Seat| {
            let given = link.names[seat.index()].trim();
            let name = if name::is_blank(given) { name::stand_in(seat) } else { given };
            Player { name: name.to_owned(), look: link.looks[seat.index()] }
        };
        let mut players = [link.sender.other(), link.sender].map(player);
        // A sender who did not name their friend learns the name from the reply.
        let [own_name, _] = self.settings().names();
        if is_stand_in(&players[0].name) && !is_stand_in(&own_name) {
            players[0].name = own_name;
        }
        let opener = if link.opener == link.sender { Seat::Two } else { Seat::One };
        let terms = Terms { rules: link.record.rules(), opponent: Opponent::Faraway, opener };
        let (game, id) = (self.new_game(terms, players), GameId(link.id));
        Game {
            id: if self.games().contains(id) { game.id } else { id },
            record: link.record.clone(),
            correspondence: Correspondence { id: Some(id), shared: link.record.moves().len() },
            ..game
        }
    }

    /// Puts `game` on the board, under its review if it is over.
    fn show(&mut self, game: Game, play_out_last_move: bool) -> Vec<Transition> {
        let review = game.is_over().then_some(Transition::Open(Route::Review(game.id)));
        let friend_moved_last = game.has_moves() && game.to_move() == Some(Seat::One);
        self.put_on_board(game);
        self.arriving = play_out_last_move && friend_moved_last;
        [Transition::Switch(Route::Board)].into_iter().chain(review).collect()
    }
}

fn is_stand_in(name: &str) -> bool {
    Seat::BOTH.map(name::stand_in).contains(&name)
}
