//! The review of the finished game on the table.

mod graph;
mod narration;

use super::{Layout, Route, Scene, Transition, World, parts::porch};
use crate::{
    coach::{Allowed, Grade, Review},
    game::{Opponent, Seat, Slice},
    profile::{Change, Note},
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
    review: Review,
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
    pub(crate) fn new(world: &mut World) -> Self {
        world.percival.watch();
        Self { review: Review::new(world.game().record()), chosen: None, steered: false }
    }

    fn shown(&self) -> usize {
        self.chosen.unwrap_or(self.review.len())
    }

    fn show(&mut self, played: usize, world: &mut World) {
        if played == self.shown() + 1 {
            world.cue(Cue::Knock);
        }
        self.chosen = Some(played.min(self.review.len()));
        world.announce(narration::caption(&self.review, self.chosen, world).spoken());
    }

    fn is_marked(&self, index: usize) -> bool {
        self.review.assess(index).is_some_and(|assessment| assessment.grade >= Grade::Mistake)
            || self.review.turning_point() == Some(index)
    }

    fn board(&self, world: &World) -> BoardView {
        let mut view = BoardView::still(*self.review.position(self.shown()), world.looks());
        let last = self.shown().checked_sub(1);
        view.last_move = last.map(|index| self.review.game().moves()[index]);
        let assessment = self.chosen.and(last).and_then(|index| self.review.assess(index));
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
    fn retry_from(&self, world: &World) -> usize {
        let terms = world.game().terms();
        let is_his =
            |index: usize| terms.is_percival(terms.seat_of(self.review.position(index).turn()));
        let on_show = self.shown().saturating_sub(1);
        let erred =
            self.review.assess(on_show).is_some_and(|assessment| assessment.grade >= Grade::Slip);
        let own_mistake = self.chosen.filter(|_| erred && !is_his(on_show)).map(|_| on_show);
        let faultless = self.chosen.map_or(0, |_| on_show);
        match own_mistake.or(self.review.turning_point()).unwrap_or(faultless) {
            index if !is_his(index) => index,
            index if index + 1 < self.review.len() => index + 1,
            index => index - 1,
        }
    }

    fn retry(&self, world: &mut World) -> Transition {
        let level = match world.game().terms().opponent {
            Opponent::Percival(level) => level,
            Opponent::Friend => world.settings().level,
        };
        let opener = world.game().terms().opener;
        world.table.practise(self.review.game().first(self.retry_from(world)), level);
        if world.game().terms().opener != opener {
            let marker = world.settings().look(Seat::One).marker.name();
            world.notify(format!("You take the other side, and its marks are now your {marker}."));
        }
        Transition::Switch(Route::Board)
    }

    /// Keeps any missed win as a puzzle, and corrects his first guess at the turning point.
    fn conclude(&mut self, world: &mut World) {
        let terms = world.game().terms();
        let percival = terms.is_percival(Seat::Two).then(|| terms.opener.side_of(Seat::Two));
        let note = Note::Read(self.review.game().to_string(), self.review.missed_wins(percival));
        world.profile.score(Change::Puzzles(note));
        world.announce("The review is complete.");
        let last_word = self.review.turning_point().map(|index| index + 1);
        if !self.steered && (self.chosen != last_word || last_word.is_none()) {
            self.chosen = last_word;
            world.announce(narration::caption(&self.review, last_word, world).spoken());
        }
    }
}

impl Scene for ReviewScreen {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut page = Page::new("Review");
        let (room, _) = graph::places(world);
        narration::caption(&self.review, self.chosen, world).add(&mut page, room, world);
        page.board(world.stage.board, self.board(world), false, Action::Square);
        graph::add(&mut page, &self.review, world, Action::Stretch);

        let (shown, moves) = (self.shown(), self.review.len());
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

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        let played = match action {
            Action::Square(at) => {
                match self.review.game().moves().iter().position(|&made| made == at) {
                    Some(index) => index + 1,
                    None => self.shown(),
                }
            }
            Action::Stretch(number) => graph::worst_in_stretch(&self.review, number, world) + 1,
            Action::Show(played) => played,
            Action::Previous => self.shown().saturating_sub(1),
            Action::Next => (self.shown() + 1).min(self.review.len()),
            Action::Retry => return self.retry(world),
            Action::Close => return self.dismiss(world),
        };
        self.steered = true;
        self.show(played, world);
        Transition::Stay
    }

    fn dismiss(&mut self, world: &mut World) -> Transition {
        world.percival.watch();
        Transition::Close
    }

    fn shortcut(&self, stroke: Keystroke, _: &World) -> Option<Action> {
        let (shown, moves) = (self.shown(), self.review.len());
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

    fn greeting(&self, world: &World) -> Option<String> {
        Some(narration::caption(&self.review, self.chosen, world).spoken())
    }

    fn advance(&mut self, _: f32, slice: Slice, world: &mut World) {
        if self.review.is_complete() {
            return;
        }
        let engine = world.table.lend_engine();
        let complete = slice.run(|| self.review.step(engine).then_some(())).is_some();
        world.percival.ponder(!complete);
        if complete {
            self.conclude(world);
        } else if self.chosen.is_none()
            && self.review.is_sketched()
            && let Some(index) = self.review.turning_point()
        {
            self.show(index + 1, world);
        }
    }

    fn is_busy(&self, _: &World) -> bool {
        !self.review.is_complete()
    }

    fn decorate(&self, canvas: &mut Canvas, world: &World) {
        graph::draw(canvas, &self.review, self.shown(), world);
    }
}
