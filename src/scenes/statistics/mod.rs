//! Each player's results and progress, and the high-score tables.

mod progress;
mod tables;

use super::{
    Command, Commands, Layout, Route, Scene, World,
    parts::{
        choices,
        stepper::{self, Step},
    },
};
use crate::{
    game::{Kind, Opponent},
    profile::{Contest, OpponentKind, Wiped, name},
    ui::{button::Button, sheet::Sheet, theme::Icon},
    words::say,
};

pub(crate) struct Statistics {
    tab: Tab,
    player: String,
    game: Kind,
    against: Opponent,
    /// What there was before a reset was last asked for, which Undo puts back.
    before_reset: Option<Wiped>,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Tab {
    Results,
    Progress,
    HighScores,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Tab(Tab),
    Player(Step),
    Game(Kind),
    Against(Opponent),
    Reset,
    UndoReset,
}

impl Statistics {
    pub(crate) fn new(world: &World) -> Self {
        let settings = world.settings();
        let [player, _] = settings.names();
        let alone = settings.opponent == OpponentKind::Percival;
        let against = if alone { settings.percival() } else { Opponent::Friend };
        Self { tab: Tab::Results, player, game: settings.game, against, before_reset: None }
    }
}

impl Scene for Statistics {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut sheet = Sheet::book(&say!("statistics"), world.viewport());
        let tabs = [
            (say!("statistics-results"), Tab::Results),
            (say!("statistics-progress"), Tab::Progress),
            (say!("statistics-high-scores"), Tab::HighScores),
        ];
        sheet.tabs(&tabs, self.tab, Action::Tab);
        sheet.choice(&choices::games(), self.game, Action::Game);
        if self.tab == Tab::HighScores {
            sheet.choice(&tables::opponents(), self.against, Action::Against);
        } else {
            let several = players(world).len() > 1;
            stepper::players(&mut sheet, name::shown(&self.player), several, Action::Player);
        }
        match self.tab {
            Tab::Results => tables::results(&mut sheet, world.scores(), &self.player, self.game),
            Tab::Progress => progress::add(&mut sheet, world, &self.player, self.game),
            Tab::HighScores => {
                let contest = Contest { game: self.game, against: self.against };
                tables::high_scores(&mut sheet, world.scores(), contest);
            }
        }
        let any = world.profile.has_anything_to_wipe();
        if !any && self.before_reset.is_some() {
            sheet.footer(Button::new(say!("undo")).icon(Icon::Undo), Action::UndoReset);
        } else {
            sheet.footer(Button::new(say!("reset-all")).enabled(any), Action::Reset);
        }
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &World, out: &mut Commands) {
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Game(game) => self.game = game,
            Action::Against(against) => self.against = against,
            Action::Player(step) => {
                self.player =
                    step.from(&players(world), |one| name::same(one, &self.player)).clone();
                out.announce(say!("statistics-of", name = name::shown(&self.player)));
            }
            Action::Reset => {
                self.before_reset = Some(world.profile.to_wipe());
                out.open(Route::ResetEverything);
            }
            Action::UndoReset => {
                self.before_reset
                    .take()
                    .into_iter()
                    .for_each(|wiped| out.push(Command::UndoReset(wiped)));
                out.announce(say!("undone"));
            }
        }
    }
}

/// Whoever is in the first seat, then everyone else who has a record.
fn players(world: &World) -> Vec<String> {
    let [seated, _] = world.settings().names();
    let others = world.scores().players().into_iter().filter(|player| !name::same(player, &seated));
    [&*seated].into_iter().chain(others).map(str::to_owned).collect()
}
