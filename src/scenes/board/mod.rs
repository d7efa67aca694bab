//! The board screen, where the game is played.

mod commentary;
mod players;

use super::{
    Layout, Route, Scene, Transition, World,
    parts::{
        porch,
        toolbar::{self, Tool},
        wording,
    },
};
use crate::{
    art::celebration,
    game::{Refusal, Seat, Slice, Thought},
    profile::HighScore,
    rules::Move,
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

/// Seconds for which a new high score is celebrated.
const CELEBRATION: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Board {
    /// The high score that the finished game set, and the seconds since.
    honour: Option<(HighScore, f32)>,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Square(Move),
    Undo,
    Hint,
    Menu,
    Review,
    PlayAgain,
    Restart,
    Pause,
    Score,
    Copy,
    Tool(Tool),
}

impl Scene for Board {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let (stage, game) = (&world.stage, world.game());
        let mut page = Page::new("Board");
        porch::status(&mut page, stage.status, commentary::status(world, self.honour()), world);

        let mut view = BoardView::still(*game.position(), world.looks());
        view.last_move = game.record().moves().last().copied();
        if let Some(hint) = world.table.hint() {
            view.hint = Some(hint.best);
            (view.noted_squares, view.noted_boards) = (hint.squares.clone(), hint.boards);
        }
        page.board(stage.board, view, !game.awaits_percival(), Action::Square);

        let mut shelf =
            vec![(Button::new("Undo").icon(Icon::Undo).enabled(game.can_undo()), Action::Undo)];
        let menu = (Button::new("Menu").icon(Icon::Menu), Action::Menu);
        let over = game.to_move().is_none();
        if over {
            let review = (Button::new("Review").icon(Icon::Review), Action::Review);
            shelf.extend([review, menu, (Button::new("Play again").primary(), Action::PlayAgain)]);
            page.home(Action::PlayAgain);
        } else {
            let hint = Button::new("Hint").icon(Icon::Hint).enabled(world.table.can_hint());
            shelf.extend([(hint, Action::Hint), menu]);
        }
        let below = shelf.len() - 2;
        porch::shelf(&mut page, stage.shelf, shelf, below);
        players::add(&mut page, world, Action::Score);

        let own = [
            (Button::tool("Restart", Icon::Restart).enabled(game.can_restart()), Action::Restart),
            (Button::tool("Pause", Icon::Pause), Action::Pause),
        ];
        toolbar::add(&mut page, world, own, Action::Tool);
        porch::remark(&mut page, world);
        page.into()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        match action {
            Action::Square(at) => self.play(at, world),
            Action::Undo => {
                world.table.undo();
                self.report_rewind("Undone.", world);
            }
            Action::Restart => {
                world.table.restart();
                self.report_rewind("Restarted. Undo brings the old game back.", world);
            }
            Action::Hint => world.table.ask_for_hint(),
            Action::Copy => world.copy_game(),
            Action::PlayAgain => return world.start_game(),
            Action::Menu => return Transition::Open(Route::Menu),
            Action::Review => return Transition::Open(Route::Review),
            Action::Pause => return Transition::Open(Route::Pause),
            Action::Score => return Transition::Open(Route::ResetCurrentScore),
            Action::Tool(tool) => return tool.act(world),
        }
        Transition::Stay
    }

    fn dismiss(&mut self, world: &mut World) -> Transition {
        if world.table.clear_hint() { Transition::Stay } else { Transition::Open(Route::Menu) }
    }

    fn shortcut(&self, stroke: Keystroke, world: &World) -> Option<Action> {
        let Key::Char(letter) = stroke.key else { return None };
        // A held key stops at move zero rather than running on into the game before a restart.
        let undoes =
            world.game().can_undo() && !(stroke.repeat && world.game().before_restart.is_some());
        match (letter.to_ascii_lowercase(), stroke.command, stroke.repeat) {
            ('u', false, _) | ('z', true, _) if undoes => Some(Action::Undo),
            ('h', false, false) => Some(Action::Hint),
            ('p', false, false) => Some(Action::Pause),
            ('c', true, false) => Some(Action::Copy),
            _ => None,
        }
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Transition {
        world.paste_game(text)
    }

    fn greeting(&self, world: &World) -> Option<String> {
        Some(commentary::situation(world, self.honour()))
    }

    fn advance(&mut self, elapsed: f32, slice: Slice, world: &mut World) {
        if let Some((_, age)) = &mut self.honour {
            *age += elapsed;
        }
        world.percival.ponder(world.table.is_thinking());
        match world.table.think(elapsed, slice) {
            Some(Thought::PercivalMoved) => self.report_move(Seat::Two, world),
            Some(Thought::HintReady) => {
                world.refusal = None;
                world.announce(commentary::spoken_hint(world));
            }
            None => {}
        }
    }

    fn is_busy(&self, world: &World) -> bool {
        world.table.is_thinking() || self.honour.is_some_and(|(_, age)| age < CELEBRATION)
    }

    fn decorate(&self, canvas: &mut Canvas, world: &World) {
        if let Some((_, age)) = self.honour.filter(|&(_, age)| age < CELEBRATION) {
            celebration::draw(canvas, world.stage.board, age, world.reduced_motion());
        }
    }
}

impl Board {
    fn honour(&self) -> Option<HighScore> {
        self.honour.map(|(honour, _)| honour)
    }

    fn play(&mut self, at: Move, world: &mut World) {
        let mover = world.game().terms().seat_of(world.game().position().turn());
        match world.table.play(at, world.settings().names()) {
            Ok(()) => self.report_move(mover, world),
            Err(Refusal::PercivalsTurn) => world.refuse("One moment: it is Percival’s turn."),
            Err(Refusal::Illegal(why)) => world.refuse(wording::refusal(why)),
        }
    }

    fn report_move(&mut self, mover: Seat, world: &mut World) {
        self.honour = world.record_endings().map(|honour| (honour, 0.0));
        let game = world.table.game();
        let Some(&played) = game.record().moves().last() else { return };
        let won_a_board =
            played.board().is_some_and(|board| game.position().owner(board).is_some());
        let flourish = match (game.to_move(), game.winner()) {
            (Some(_), _) => won_a_board.then_some(Cue::Chime),
            (None, None) => Some(Cue::Draw),
            (None, Some(winner)) => {
                Some(if game.terms().is_percival(winner) { Cue::Loss } else { Cue::Win })
            }
        };
        world.percival.react(game, mover, won_a_board);
        [Cue::Knock].into_iter().chain(flourish).for_each(|cue| world.cue(cue));
        world.announce(commentary::spoken_move(world, mover, played, won_a_board));
        world.announce(commentary::situation(world, self.honour()));
    }

    fn report_rewind(&mut self, words: &str, world: &mut World) {
        self.honour = None;
        world.percival.watch();
        world.announce(words);
        world.announce(commentary::situation(world, None));
    }
}
