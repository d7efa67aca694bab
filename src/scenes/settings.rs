use super::{
    Command, Commands, Layout, Route, Scene, World,
    parts::{choices, wording},
};
use crate::{
    game::{Kind, Opponent, Seat},
    profile::{Colour, Look, Marker, OpponentKind, Settings, Starter, name},
    rules::Rules,
    ui::{button::Button, sheet::Sheet},
    words::say,
};

#[derive(Default)]
pub(crate) struct SettingsCard {
    tab: Tab,
}

#[derive(Clone, Copy, Default, Hash, PartialEq)]
pub(crate) enum Tab {
    #[default]
    Game,
    Player(Seat),
    Comfort,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Tab(Tab),
    Game(Kind),
    OpponentKind(OpponentKind),
    Level(Opponent),
    Starter(Starter),
    Rules(Rules),
    Name(Seat),
    Marker(Seat, Marker),
    Colour(Seat, Colour),
    Sound(bool),
    ReducedMotion(bool),
    StartNow,
    Learn,
}

fn tabs() -> [(String, Tab); 4] {
    let [one, two] = Seat::BOTH
        .map(|seat| (say!("player-number", number = seat.index() + 1), Tab::Player(seat)));
    [(say!("settings-game"), Tab::Game), one, two, (say!("settings-comfort"), Tab::Comfort)]
}

impl Scene for SettingsCard {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut sheet = Sheet::book(&say!("settings"), world.viewport());
        sheet.tabs(&tabs(), self.tab, Action::Tab);
        match self.tab {
            Tab::Game => game_tab(&mut sheet, world),
            Tab::Player(seat) => player_tab(&mut sheet, world.settings(), seat),
            Tab::Comfort => comfort_tab(&mut sheet, world),
        }
        if differs_from_the_board(world) {
            sheet.footer(Button::new(say!("start-now")).primary(), Action::StartNow);
        }
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &World, out: &mut Commands) {
        let mut settings = world.settings().clone();
        match action {
            Action::Tab(tab) => return self.tab = tab,
            Action::Game(kind) => return out.push(Command::ChooseGame(kind)),
            Action::StartNow => return out.push(Command::NewGame),
            Action::Learn => return out.open(Route::Lessons),
            Action::Name(_) => return,
            Action::OpponentKind(kind) => settings.opponent = kind,
            Action::Level(level) => settings.choose_percival(level),
            Action::Starter(starter) => settings.starter = starter,
            Action::Rules(rules) => settings.rules = rules,
            Action::Marker(seat, marker) => settings.set_marker(seat, marker),
            Action::Colour(seat, colour) => settings.set_colour(seat, colour),
            Action::Sound(on) => settings.sound = on,
            Action::ReducedMotion(on) => settings.reduced_motion = on,
        }
        out.push(Command::Change(settings));
    }

    fn edit(&mut self, field: Action, text: &str, world: &World, out: &mut Commands) {
        if let Action::Name(seat) = field {
            out.change(world.settings(), |settings| settings.set_name(seat, text));
        }
    }
}

/// Whether the settings ask for another game than the one on the board.
fn differs_from_the_board(world: &World) -> bool {
    let now = world.game().terms();
    now != world.settings().terms(now.opener)
}

fn game_tab(sheet: &mut Sheet<Action>, world: &World) {
    let settings = world.settings();
    sheet.label(&say!("settings-game-label"));
    sheet.choice(&choices::games(), settings.game, Action::Game);
    if world.offering_lessons {
        sheet.buttons([(Button::new(say!("learn-ultimate-button")), Action::Learn)]);
    }
    sheet.label(&say!("settings-opponent"));
    sheet.choice(&choices::opponents(), settings.opponent, Action::OpponentKind);
    let [one, two] = match settings.opponent {
        OpponentKind::Friend | OpponentKind::Faraway => {
            settings.names().map(|player| name::shown(&player))
        }
        OpponentKind::Percival => {
            sheet.choice(&choices::levels(), settings.percival(), Action::Level);
            [say!("starter-you"), say!("starter-percival")]
        }
    };
    sheet.label(&say!("settings-starter"));
    let starters =
        [(one, Starter::One), (two, Starter::Two), (say!("starter-turns"), Starter::Turns)];
    sheet.choice(&starters, settings.starter, Action::Starter);
    sheet.label(&say!("settings-rules"));
    let rule_sets: Vec<_> =
        Rules::ULTIMATE.iter().map(|&rules| (wording::rule_set_name(rules), rules)).collect();
    sheet.choice(&rule_sets, settings.rules, Action::Rules);
    sheet.aside(&wording::rule_set_summary(settings.rules));
}

fn player_tab(sheet: &mut Sheet<Action>, settings: &Settings, seat: Seat) {
    let look = settings.look(seat);
    sheet.label(&say!("settings-name"));
    choices::name_field(sheet, settings, seat, Action::Name(seat));
    sheet.label(&say!("settings-marker"));
    let with_marker =
        |marker: Marker| (marker.name(), Look { marker, ..look }, Action::Marker(seat, marker));
    sheet.swatches(&Marker::ALL.map(with_marker), look);
    sheet.label(&say!("settings-colour"));
    let with_colour =
        |colour: Colour| (colour.name(), Look { colour, ..look }, Action::Colour(seat, colour));
    sheet.swatches(&Colour::ALL.map(with_colour), look);
    sheet.aside(&match seat {
        Seat::One => say!("settings-swap"),
        Seat::Two => say!("settings-percivals-look"),
    });
}

fn comfort_tab(sheet: &mut Sheet<Action>, world: &World) {
    sheet.label(&say!("tool-sound"));
    sheet.choice(
        &[(say!("sound-off"), false), (say!("sound-on"), true)],
        world.settings().sound,
        Action::Sound,
    );
    sheet.label(&say!("settings-motion"));
    let options = [(say!("motion-full"), false), (say!("motion-reduced"), true)];
    sheet.choice(&options, world.settings().reduced_motion, Action::ReducedMotion);
    sheet.aside(&match world.system.reduced_motion {
        true => say!("motion-by-system"),
        false => say!("motion-explained"),
    });
}
