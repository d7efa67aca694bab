use super::{Command, Commands, Layout, Route, Scene, World};
use crate::{
    ui::{button::Button, effect::Effect, sheet::Sheet, theme::Icon},
    words::say,
};

pub(crate) struct Menu;

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    NewGame,
    Games,
    Puzzles,
    Settings,
    Statistics,
    Rules,
    ResetScore,
    Copy,
    Paste,
}

impl Scene for Menu {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let entry =
            |label: String, icon: Icon, action: Action| (Button::new(label).icon(icon), action);
        let mut sheet = Sheet::note(&say!("menu"), world.viewport());
        sheet
            .buttons([(Button::new(say!("new-game")).icon(Icon::Play).primary(), Action::NewGame)]);
        sheet.buttons([
            entry(say!("games"), Icon::Games, Action::Games),
            entry(say!("puzzles"), Icon::Puzzle, Action::Puzzles),
        ]);
        sheet.buttons([
            entry(say!("settings"), Icon::Settings, Action::Settings),
            entry(say!("statistics"), Icon::Statistics, Action::Statistics),
        ]);
        let reset =
            world.at_board.then(|| entry(say!("reset-score"), Icon::Restart, Action::ResetScore));
        sheet.buttons(
            [entry(say!("menu-rules"), Icon::Help, Action::Rules)].into_iter().chain(reset),
        );
        let copy =
            Button::new(say!("copy-game")).icon(Icon::Copy).enabled(world.game().has_moves());
        sheet
            .buttons([(copy, Action::Copy), entry(say!("paste-game"), Icon::Paste, Action::Paste)]);
        sheet.home(Action::NewGame);
        sheet.into()
    }

    fn act(&mut self, action: Action, _: &World, out: &mut Commands) {
        match action {
            Action::NewGame => out.switch(Route::NewGame),
            Action::Games => out.open(Route::Games),
            Action::Settings => out.open(Route::Settings),
            Action::Statistics => out.open(Route::Statistics),
            Action::Rules => out.open(Route::Help),
            Action::Puzzles => out.open(Route::Puzzles),
            Action::ResetScore => {
                out.close();
                out.open(Route::ResetCurrentScore);
            }
            Action::Copy => out.push(Command::Copy(None)),
            Action::Paste => out.request(Effect::RequestPaste),
        }
    }
}
