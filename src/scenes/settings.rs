use super::{
    Layout, Route, Scene, Transition, World,
    parts::{choices, wording},
};
use crate::{
    engine::Level,
    game::{Kind, Seat, Terms},
    profile::{Colour, Look, Marker, OpponentKind, Settings, Starter},
    rules::Rules,
    ui::{button::Button, sheet::Sheet},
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
    Level(Level),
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

const TABS: [(&str, Tab); 4] = [
    ("Game", Tab::Game),
    ("Player 1", Tab::Player(Seat::One)),
    ("Player 2", Tab::Player(Seat::Two)),
    ("Comfort", Tab::Comfort),
];

impl Scene for SettingsCard {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut sheet = Sheet::book("Settings", world.viewport());
        sheet.tabs(&TABS, self.tab, Action::Tab);
        match self.tab {
            Tab::Game => game_tab(&mut sheet, world),
            Tab::Player(seat) => player_tab(&mut sheet, world.settings(), seat),
            Tab::Comfort => comfort_tab(&mut sheet, world),
        }
        if differs_from_the_table(world) {
            sheet.footer(Button::new("Start a new game").primary(), Action::StartNow);
        }
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        let settings = &mut world.profile.settings;
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Game(kind) => world.choose_game(kind),
            Action::OpponentKind(company) => settings.opponent = company,
            Action::Level(level) => settings.level = level,
            Action::Starter(starter) => settings.starter = starter,
            Action::Rules(rules) => settings.rules = rules,
            Action::Name(_) => {}
            Action::Marker(seat, marker) => settings.set_marker(seat, marker),
            Action::Colour(seat, colour) => settings.set_colour(seat, colour),
            Action::Sound(on) => world.set_sound(on),
            Action::ReducedMotion(on) => settings.reduced_motion = on,
            Action::StartNow => return world.start_game(),
            Action::Learn => return Transition::Open(Route::Lessons),
        }
        Transition::Stay
    }

    fn edit(&mut self, field: Action, text: &str, world: &mut World) {
        if let Action::Name(seat) = field {
            world.profile.settings.set_name(seat, text);
        }
    }
}

/// Whether the settings ask for another game than the one being played.
fn differs_from_the_table(world: &World) -> bool {
    let (now, next) = (world.game().terms(), world.settings().next_terms(world.game()));
    let opener = if world.settings().starter == Starter::Turns { now.opener } else { next.opener };
    now != Terms { opener, ..next }
}

fn game_tab(sheet: &mut Sheet<Action>, world: &World) {
    let settings = world.settings();
    sheet.label("Game (these apply from the next one)");
    sheet.choice(&choices::GAMES, settings.game, Action::Game);
    if world.offering_lessons {
        sheet.buttons([(Button::new("Learn ultimate"), Action::Learn)]);
    }
    sheet.label("Opponent");
    sheet.choice(&choices::COMPANY, settings.opponent, Action::OpponentKind);
    let [one, two] = match settings.opponent {
        OpponentKind::Friend => settings.names(),
        OpponentKind::Percival => {
            sheet.choice(&choices::LEVELS, settings.level, Action::Level);
            ["You", "He does"].map(str::to_owned)
        }
    };
    sheet.label("Who goes first");
    let starters = [(&*one, Starter::One), (&*two, Starter::Two), ("Take turns", Starter::Turns)];
    sheet.choice(&starters, settings.starter, Action::Starter);
    sheet.label("Rule set for ultimate");
    let rule_sets: Vec<_> =
        Rules::ULTIMATE.iter().map(|&rules| (wording::rule_set_name(rules), rules)).collect();
    sheet.choice(&rule_sets, settings.rules, Action::Rules);
    sheet.aside(wording::rule_set_summary(settings.rules));
}

fn player_tab(sheet: &mut Sheet<Action>, settings: &Settings, seat: Seat) {
    let look = settings.look(seat);
    sheet.label("Name");
    choices::name_field(sheet, settings, seat, Action::Name(seat));
    sheet.label("Marker");
    let with_marker =
        |marker: Marker| (marker.name(), Look { marker, ..look }, Action::Marker(seat, marker));
    sheet.swatches(&Marker::ALL.map(with_marker), look);
    sheet.label("Colour");
    let with_colour =
        |colour: Colour| (colour.name(), Look { colour, ..look }, Action::Colour(seat, colour));
    sheet.swatches(&Colour::ALL.map(with_colour), look);
    sheet.aside(match seat {
        Seat::One => "Choose what the other player has, and you swap.",
        Seat::Two => "Percival plays with this marker and colour too.",
    });
}

fn comfort_tab(sheet: &mut Sheet<Action>, world: &World) {
    sheet.label("Sound");
    sheet.choice(
        &[("Sound off", false), ("Sound on", true)],
        world.settings().sound,
        Action::Sound,
    );
    sheet.label("Motion");
    let options = [("Full motion", false), ("Reduced motion", true)];
    sheet.choice(&options, world.settings().reduced_motion, Action::ReducedMotion);
    sheet.aside(match world.system_reduced_motion {
        true => "Your device asks for reduced motion, so things fade instead of moving.",
        false => "With reduced motion, things fade instead of moving.",
    });
}
