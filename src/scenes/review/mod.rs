//! The review of a finished game.

mod graph;
mod narration;

use std::cell::Ref;

use super::{Command, Commands, Layout, Scene, World, parts::porch};
use crate::{
    coach::{Allowed, Grade, Review},
    game::{Game, GameId, SearchHandle, Ticket},
    rules::{Move, Squares},
    ui::{
        board_view::BoardView,
        button::Button,
        canvas::Canvas,
        cue::Cue,
        input::{Key, Keystroke},
        page::Page,
        theme::Icon,
    },
};

pub(crate) struct ReviewScreen {
    game: Game,
    ticket: Ticket<Review>,
    concluded: bool,
    /// How many moves are on the board, once the player or Percival has chosen.
    chosen: Option<usize>,
    /// Until the player steers, Percival turns to the turning point: his first guess, then his last.
    steered: bool,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    /// Goes to the move that marked this square.
    Square(Move),
    /// Goes to the worst move in one stretch of the graph.
    Stretch(usize),
    Show(usize),
    Previous,
    Next,
    Retry,
    Close,
}

impl ReviewScreen {
    pub(crate) fn new(game: &Game) -> Self {
        let ticket = Ticket::new(Review::new(&game.record));
        Self { game: game.clone(), ticket, concluded: false, chosen: None, steered: false }
    }

    fn review(&self) -> Ref<'_, Review> {
        self.ticket.get()
    }

    fn shown(&self) -> usize {
        self.chosen.unwrap_or(self.review().len())
    }

    fn show(&mut self, played: usize, out: &mut Commands) {
        if played == self.shown() + 1 {
            out.cue(Cue::Knock);
        }
        self.chosen = Some(played.min(self.game.record.moves().len()));
        out.announce(narration::caption(&self.review(), self.chosen, &self.game).spoken());
    }

    fn is_marked(&self, index: usize) -> bool {
        self.review().assess(index).is_some_and(|assessment| assessment.grade >= Grade::Mistake)
            || self.review().turning_point() == Some(index)
    }

    fn board(&self) -> BoardView {
        let mut view = BoardView::still(*self.review().position(self.shown()), self.game.looks());
        let last = self.shown().checked_sub(1);
        view.last_move = last.map(|index| self.review().game().moves()[index]);
        let assessment = self.chosen.and(last).and_then(|index| self.review().assess(index));
        if let Some(assessment) = assessment.filter(|assessment| assessment.grade >= Grade::Slip) {
            view.hint = Some(assessment.better);
            view.noted_squares.extend(assessment.punishment());
            if let Allowed::Board(board) = assessment.allowed {
                view.noted_boards = Squares::only(board);
            }
        }
        view
    }

    /// How many moves practice starts with: up to the player's mistake on show, or else up to the
    /// turning point. If that was Percival's, it starts with the chance that he gave.
    fn retry_from(&self) -> usize {
        let terms = self.game.terms();
        let is_his =
            |index: usize| terms.is_percival(terms.seat_of(self.review().position(index).turn()));
        let on_show = self.shown().saturating_sub(1);
        let erred =
            self.review().assess(on_show).is_some_and(|assessment| assessment.grade >= Grade::Slip);
        let own_mistake = self.chosen.filter(|_| erred && !is_his(on_show)).map(|_| on_show);
        let faultless = self.chosen.map_or(0, |_| on_show);
        match own_mistake.or(self.review().turning_point()).unwrap_or(faultless) {
            index if !is_his(index) => index,
            index if index + 1 < self.review().len() => index + 1,
            index => index - 1,
        }
    }

    fn retry(&self, world: &World, out: &mut Commands) {
        let (opponent, of) = (self.game.opponent, Some(self.game.id));
        let against = if opponent.is_percival() { opponent } else { world.settings().percival() };
        out.push(Command::Practise {
            record: self.game.record.first(self.retry_from()),
            against,
            of,
        });
    }

    /// Keeps the summary and any missed wins, and corrects his first guess at the turning point.
    fn conclude(&mut self, out: &mut Commands) {
        self.concluded = true;
        let (summary, missed) =
            (self.review().summary(), self.review().missed_wins(self.game.percivals_side()));
        out.push(Command::Reviewed { game: self.game.id, summary, missed });
        out.announce("The review is complete.");
        let last_word = self.review().turning_point().map(|index| index + 1);
        if !self.steered && (self.chosen != last_word || last_word.is_none()) {
            self.chosen = last_word;
            out.announce(narration::caption(&self.review(), last_word, &self.game).spoken());
        }
    }
}

impl Scene for ReviewScreen {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut page = Page::new("Review");
        let (room, _) = graph::places(world);
        narration::caption(&self.review(), self.chosen, &self.game).add(&mut page, room, world);
        page.board(world.stage.board, self.board(), false, Action::Square);
        graph::add(&mut page, &self.review(), &self.game, world, Action::Stretch);

        let (shown, moves) = (self.shown(), self.review().len());
        let shelf = vec![
            (
                Button::wordless("Previous move", Icon::Previous).enabled(shown > 0),
                Action::Previous,
            ),
            (Button::wordless("Next move", Icon::Next).enabled(shown < moves), Action::Next),
            (Button::new("Close").icon(Icon::Close), Action::Close),
            (Button::new("Try that again").primary(), Action::Retry),
        ];
        porch::shelf(&mut page, world.stage.shelf, shelf, 2);
        page.home(Action::Retry);
        page.into()
    }

    fn act(&mut self, action: Action, world: &World, out: &mut Commands) {
        let played = match action {
            Action::Square(at) => {
                match self.review().game().moves().iter().position(|&made| made == at) {
                    Some(index) => index + 1,
                    None => self.shown(),
                }
            }
            Action::Stretch(number) => graph::worst_in_stretch(&self.review(), number, world) + 1,
            Action::Show(played) => played,
            Action::Previous => self.shown().saturating_sub(1),
            Action::Next => (self.shown() + 1).min(self.review().len()),
            Action::Retry => return self.retry(world, out),
            Action::Close => return self.dismiss(world, out),
        };
        self.steered = true;
        self.show(played, out);
    }

    fn dismiss(&mut self, _: &World, out: &mut Commands) {
        out.push(Command::Watch);
        out.close();
    }

    fn shortcut(&self, stroke: Keystroke, _: &World) -> Option<Action> {
        let (shown, moves) = (self.shown(), self.review().len());
        let is_marked = |&played: &usize| self.is_marked(played - 1);
        match stroke.key {
            Key::Left => Some(Action::Previous),
            Key::Right => Some(Action::Next),
            Key::Up => Some(Action::Show((1..shown).rfind(is_marked).unwrap_or(shown))),
            Key::Down => Some(Action::Show((shown + 1..=moves).find(is_marked).unwrap_or(shown))),
            Key::Home => Some(Action::Show(0)),
            Key::End => Some(Action::Show(moves)),
            _ => None,
        }
    }

    fn greeting(&self, _: &World) -> Option<String> {
        Some(narration::caption(&self.review(), self.chosen, &self.game).spoken())
    }

    fn game(&self, _: &World) -> Option<GameId> {
        Some(self.game.id)
    }

    fn search(&self) -> Option<SearchHandle> {
        (!self.concluded).then(|| self.ticket.handle())
    }

    fn advance(&mut self, _: f32, _: &World, out: &mut Commands) {
        if self.concluded {
            return;
        }
        out.push(Command::Ponder(!self.ticket.is_finished()));
        let wants_guess = self.chosen.is_none() && self.review().is_sketched();
        let guess = wants_guess.then(|| self.review().turning_point()).flatten();
        if self.ticket.is_finished() {
            self.conclude(out);
        } else if let Some(index) = guess {
            self.show(index + 1, out);
        }
    }

    fn decorate(&self, canvas: &mut Canvas, world: &World) {
        graph::draw(canvas, &self.review(), &self.game, self.shown(), world);
    }
}
