//! The title card: everything that stands between launch and the first move.

use super::{
    Layout, Route, Scene, Transition, World,
    parts::{
        choices,
        toolbar::{self, Tool},
    },
};
use crate::{
    engine::Level,
    game::{Kind, Seat},
    profile::OpponentKind,
    ui::{
        button::Button,
        effect::Effect,
        element::{Figure, Voice, Words},
        geometry::Carve,
        input::{Key, Keystroke},
        sheet::Sheet,
        text::Font,
        theme::{Icon, SOFT_INK},
    },
};

pub(crate) struct Title {
    /// The player has asked for a new game, so Play keeps the focus from Continue.
    pub(crate) afresh: bool,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Game(Kind),
    OpponentKind(OpponentKind),
    Level(Level),
    Name(Seat),
    Play,
    Continue,
    Learn,
    Settings,
    Menu,
    Tool(Tool),
    Leave,
}

impl Scene for Title {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let settings = world.settings();
        let mut sheet = Sheet::title_card("Cattail Landing", &world.stage);
        masthead(&mut sheet);
        sheet.choice(&choices::GAMES, settings.game, Action::Game);
        sheet.choice(&choices::COMPANY, settings.opponent, Action::OpponentKind);
        if settings.opponent == OpponentKind::Percival {
            sheet.choice(&choices::LEVELS, settings.level, Action::Level);
        }
        choices::name_field(&mut sheet, settings, Seat::One, Action::Name(Seat::One));
        if settings.opponent == OpponentKind::Friend {
            choices::name_field(&mut sheet, settings, Seat::Two, Action::Name(Seat::Two));
        }

        let can_continue = world.game().can_continue();
        let continues = can_continue && !self.afresh;
        let styled = |button: Button, first: bool| if first { button.primary() } else { button };
        if world.offering_lessons {
            sheet.footer(Button::new("Learn ultimate"), Action::Learn);
        }
        if can_continue {
            sheet.footer(styled(Button::new("Continue"), continues), Action::Continue);
        }
        sheet.footer(styled(Button::new("Play").icon(Icon::Play), !continues), Action::Play);
        sheet.home(if continues { Action::Continue } else { Action::Play });

        let own = [
            (Button::tool("Menu", Icon::Menu), Action::Menu),
            (Button::tool("Settings", Icon::Settings), Action::Settings),
        ];
        toolbar::add(&mut sheet.around, world, own, Action::Tool);
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        match action {
            Action::Game(kind) => world.choose_game(kind),
            Action::OpponentKind(company) => world.profile.settings.opponent = company,
            Action::Level(level) => world.profile.settings.level = level,
            Action::Name(_) => {}
            Action::Leave => world.request(Effect::Leave),
            Action::Play => return world.start_game(),
            Action::Continue => return Transition::Switch(Route::Board),
            Action::Learn => return Transition::Open(Route::Lessons),
            Action::Settings => return Transition::Open(Route::Settings),
            Action::Menu => return Transition::Open(Route::Menu),
            Action::Tool(tool) => return tool.act(world),
        }
        Transition::Stay
    }

    fn dismiss(&mut self, _: &mut World) -> Transition {
        Transition::Open(Route::Menu)
    }

    fn shortcut(&self, stroke: Keystroke, _: &World) -> Option<Action> {
        (stroke.key == Key::Back).then_some(Action::Leave)
    }

    fn edit(&mut self, field: Action, text: &str, world: &mut World) {
        if let Action::Name(seat) = field {
            world.profile.settings.set_name(seat, text);
        }
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Transition {
        world.paste_game(text)
    }
}

fn masthead(sheet: &mut Sheet<Action>) {
    let spoken = Words::new("Cattail Landing", Font::bold(34.0)).centred().voiced(Voice::Heading);
    if sheet.is_cramped() {
        return sheet.row(32.0, |rect, page| page.words(rect, spoken));
    }
    sheet.row(88.0, |mut rect, page| {
        page.words(rect.cut_top(43.0, 0.0), spoken);
        let subtitle = Words::new("Tic Tac Toe", Font::italic(17.0)).centred().coloured(SOFT_INK);
        page.words(rect.cut_top(22.0, 4.0), subtitle);
        page.figure(rect.cut_top(14.0, 0.0), Figure::Flourish);
    });
}
