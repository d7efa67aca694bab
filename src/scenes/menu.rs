use super::{Layout, Route, Scene, Transition, World};
use crate::ui::{button::Button, effect::Effect, sheet::Sheet, theme::Icon};

pub(crate) struct Menu;

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    NewGame,
    Settings,
    Statistics,
    Rules,
    Puzzles,
    Copy,
    Paste,
}

impl Scene for Menu {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let entry =
            |label: &str, icon: Icon, action: Action| (Button::new(label).icon(icon), action);
        let mut sheet = Sheet::note("Menu", world.viewport());
        sheet.buttons([(Button::new("New game").icon(Icon::Play).primary(), Action::NewGame)]);
        sheet.buttons([
            entry("Settings", Icon::Settings, Action::Settings),
            entry("Statistics", Icon::Statistics, Action::Statistics),
        ]);
        sheet.buttons([
            entry("Rules", Icon::Help, Action::Rules),
            entry("Puzzles", Icon::Puzzle, Action::Puzzles),
        ]);
        let has_moves = !world.game().record().moves().is_empty();
        sheet.buttons([
            (Button::new("Copy game").icon(Icon::Copy).enabled(has_moves), Action::Copy),
            entry("Paste game", Icon::Paste, Action::Paste),
        ]);
        sheet.home(Action::NewGame);
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        match action {
            Action::NewGame => return Transition::Switch(Route::NewGame),
            Action::Settings => return Transition::Open(Route::Settings),
            Action::Statistics => return Transition::Open(Route::Statistics),
            Action::Rules => return Transition::Open(Route::Help),
            Action::Puzzles => return Transition::Open(Route::Puzzles),
            Action::Copy => world.copy_game(),
            Action::Paste => world.request(Effect::RequestPaste),
        }
        Transition::Stay
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Transition {
        world.paste_game(text)
    }
}
