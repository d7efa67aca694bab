//! The title card: everything that stands between launch and the first move.

use super::{
    Command, Commands, Layout, Route, Scene, World,
    parts::{
        choices,
        toolbar::{self, Tool},
    },
};
use crate::{
    game::{Kind, Opponent, Seat},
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
    words::say,
};

pub(crate) struct Title {
    /// The player has asked for a new game, so Play keeps the focus from Continue.
    pub(crate) afresh: bool,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Game(Kind),
    OpponentKind(OpponentKind),
    Level(Opponent),
    Name(Seat),
    Play,
    Continue,
    Games,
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
        sheet.choice(&choices::games(), settings.game, Action::Game);
        sheet.choice(&choices::opponents(), settings.opponent, Action::OpponentKind);
        if settings.opponent == OpponentKind::Percival {
            sheet.choice(&choices::levels(), settings.percival(), Action::Level);
        }
        choices::name_field(&mut sheet, settings, Seat::One, Action::Name(Seat::One));
        if settings.opponent == OpponentKind::Friend {
            choices::name_field(&mut sheet, settings, Seat::Two, Action::Name(Seat::Two));
        }

        let can_continue = world.to_continue().is_some();
        let continues = can_continue && !self.afresh;
        let styled = |button: Button, first: bool| if first { button.primary() } else { button };
        if world.offering_lessons {
            sheet.footer(Button::new(say!("learn-ultimate-button")), Action::Learn);
        }
        if world.games().kept().next().is_some() {
            sheet.footer(Button::new(say!("games")), Action::Games);
        }
        if can_continue {
            sheet.footer(styled(Button::new(say!("continue")), continues), Action::Continue);
        }
        sheet.footer(styled(Button::new(say!("play")).icon(Icon::Play), !continues), Action::Play);
        sheet.home(if continues { Action::Continue } else { Action::Play });

        let own = [
            (Button::tool(say!("menu"), Icon::Menu), Action::Menu),
            (Button::tool(say!("settings"), Icon::Settings), Action::Settings),
        ];
        toolbar::add(&mut sheet.around, world, own, Action::Tool);
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &World, out: &mut Commands) {
        match action {
            Action::Game(kind) => out.push(Command::ChooseGame(kind)),
            Action::OpponentKind(company) => {
                out.change(world.settings(), |settings| settings.opponent = company)
            }
            Action::Level(level) => {
                out.change(world.settings(), |settings| settings.choose_percival(level))
            }
            Action::Name(_) => {}
            Action::Leave => out.request(Effect::Leave),
            Action::Play => out.push(Command::NewGame),
            Action::Continue => {
                world.to_continue().into_iter().for_each(|game| out.push(Command::Resume(game.id)))
            }
            Action::Games => out.open(Route::Games),
            Action::Learn => out.open(Route::Lessons),
            Action::Settings => out.open(Route::Settings),
            Action::Menu => out.open(Route::Menu),
            Action::Tool(tool) => tool.act(world, out),
        }
    }

    fn dismiss(&mut self, _: &World, out: &mut Commands) {
        out.open(Route::Menu);
    }

    fn shortcut(&self, stroke: Keystroke, _: &World) -> Option<Action> {
        (stroke.key == Key::Back).then_some(Action::Leave)
    }

    fn edit(&mut self, field: Action, text: &str, world: &World, out: &mut Commands) {
        if let Action::Name(seat) = field {
            out.change(world.settings(), |settings| settings.set_name(seat, text));
        }
    }
}

fn masthead(sheet: &mut Sheet<Action>) {
    let spoken = Words::new("Cattail Landing", Font::bold(34.0)).centred().voiced(Voice::Heading);
    if sheet.is_cramped() {
        return sheet.row(32.0, |rect, page| page.words(rect, spoken));
    }
    sheet.row(88.0, |mut rect, page| {
        page.words(rect.cut_top(43.0, 0.0), spoken);
        let subtitle =
            Words::new(say!("subtitle"), Font::italic(17.0)).centred().coloured(SOFT_INK);
        page.words(rect.cut_top(22.0, 4.0), subtitle);
        page.figure(rect.cut_top(14.0, 0.0), Figure::Flourish);
    });
}
