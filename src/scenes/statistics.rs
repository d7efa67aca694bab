//! Each player's results as bars, and the high-score tables.

use super::{
    Layout, Route, Scene, Transition, World,
    parts::{choices, wording::count},
};
use crate::{
    engine::Level,
    game::{Kind, Opponent},
    profile::{Career, Contest, Ranking, Tally, name},
    ui::{
        button::Button,
        element::{Align, Figure, Voice, Words},
        geometry::{Carve, Rect},
        page::Page,
        sheet::Sheet,
        text::Font,
        theme::{Color, Icon, SOFT_INK, TOUCH},
    },
};

/// Dark, pale and middling, so that they are told apart without their hues.
const WON: Color = Color::from_hex(0x2f5a3c);
const DRAWN: Color = Color::from_hex(0xdcb668);
const LOST: Color = Color::from_hex(0xb8624a);
const LINE: f32 = 19.0;
const SMALL: Font = Font::regular(14.0);

pub(crate) struct Statistics {
    tab: Tab,
    player: String,
    game: Kind,
    level: Level,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Tab {
    Results,
    HighScores,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Action {
    Tab(Tab),
    PreviousPlayer,
    NextPlayer,
    Game(Kind),
    Level(Level),
    Reset,
}

impl Scene for Statistics {
    type Action = Action;

    fn layout(&self, world: &World) -> Layout<Action> {
        let mut sheet = Sheet::book("Statistics", world.viewport());
        sheet.tabs(
            &[("Results", Tab::Results), ("High scores", Tab::HighScores)],
            self.tab,
            Action::Tab,
        );
        sheet.choice(&choices::GAMES, self.game, Action::Game);
        match self.tab {
            Tab::Results => self.results(&mut sheet, world),
            Tab::HighScores => self.high_scores(&mut sheet, world),
        }
        let any = !world.profile.scores().players().is_empty();
        sheet.footer(Button::new("Reset all…").enabled(any), Action::Reset);
        sheet.into()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Transition {
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Game(game) => self.game = game,
            Action::Level(level) => self.level = level,
            Action::PreviousPlayer | Action::NextPlayer => {
                let players = players(world);
                let step = if matches!(action, Action::NextPlayer) { 1 } else { players.len() - 1 };
                let here = players.iter().position(|player| name::same(player, &self.player));
                self.player = players[here.map_or(0, |here| (here + step) % players.len())].clone();
                world.announce(format!("Results of {}.", self.player));
            }
            Action::Reset => return Transition::Open(Route::ResetEverything),
        }
        Transition::Stay
    }
}

/// Whoever is in the first seat, then everyone else who has a record.
fn players(world: &World) -> Vec<String> {
    let [seated, _] = world.settings().names();
    let others =
        world.profile.scores().players().into_iter().filter(|player| !name::same(player, &seated));
    [&*seated].into_iter().chain(others).map(str::to_owned).collect()
}

impl Statistics {
    pub(crate) fn new(world: &World) -> Self {
        let settings = world.settings();
        let [player, _] = settings.names();
        Self { tab: Tab::Results, player, game: settings.game, level: settings.level }
    }

    fn results(&self, sheet: &mut Sheet<Action>, world: &World) {
        let several = players(world).len() > 1;
        sheet.row(TOUCH, |mut rect, page| {
            let previous = Button::wordless("Previous player", Icon::Previous).enabled(several);
            page.button(rect.cut_left(TOUCH, 4.0), previous, Action::PreviousPlayer);
            let last = rect.cut_right(TOUCH, 4.0);
            page.words(
                rect,
                Words::new(&self.player, Font::bold(19.0)).centred().voiced(Voice::Heading),
            );
            page.button(
                last,
                Button::wordless("Next player", Icon::Next).enabled(several),
                Action::NextPlayer,
            );
        });
        let levels = choices::LEVELS.map(|(label, level)| (label, Opponent::Percival(level)));
        for (label, against) in levels.into_iter().chain([("Two players", Opponent::Friend)]) {
            let contest = Contest { game: self.game, against };
            let career =
                world.profile.scores().career(&self.player, contest).cloned().unwrap_or_default();
            results_against(sheet, label, contest, &career);
        }
    }

    fn high_scores(&self, sheet: &mut Sheet<Action>, world: &World) {
        sheet.choice(&choices::LEVELS, self.level, Action::Level);
        let contest = Contest { game: self.game, against: Opponent::Percival(self.level) };
        let tables: &[_] = match contest.counts_unbeaten() {
            true => &[("Longest unbeaten streak", Ranking::Streak, "game")],
            false => &[
                ("Longest winning streak", Ranking::Streak, "win"),
                ("Win in fewest moves", Ranking::QuickestWin, "move"),
            ],
        };
        for &(heading, ranking, unit) in tables {
            sheet.heading(heading);
            let table = world.profile.scores().high_scores(contest, ranking);
            if table.is_empty() {
                sheet.aside("Nobody yet. Games with a hint or an undo do not count.");
            }
            for (place, (player, figure)) in (1..).zip(table) {
                let (entry, figure) = (format!("{place}. {player}"), count(figure, unit));
                sheet.row(LINE, |rect, page| {
                    two_ends(page, rect, Words::new(entry, Font::regular(15.0)), figure)
                });
            }
        }
    }
}

fn results_against(sheet: &mut Sheet<Action>, label: &str, contest: Contest, career: &Career) {
    const BAR: f32 = 12.0;
    let assisted =
        (career.assisted.games() > 0).then(|| format!("Assisted: {}", in_words(career.assisted)));
    let streak = match (career.plain.games(), contest.counts_unbeaten()) {
        (0, _) => String::new(),
        (_, true) => format!("unbeaten {}, best {}", career.streak, career.best_streak),
        (_, false) => format!("streak {}, best {}", career.streak, career.best_streak),
    };
    let lines = 2.0 + f32::from(assisted.is_some());
    sheet.row(lines * LINE + BAR + 6.0, |mut rect, page| {
        two_ends(page, rect.cut_top(LINE, 3.0), Words::new(label, Font::bold(15.0)), streak);
        let Tally { won, drawn, lost } = career.plain;
        let share = |games: u32| games as f32 / career.plain.games().max(1) as f32;
        let shares = vec![(share(won), WON), (share(drawn), DRAWN), (share(lost), LOST)];
        page.figure(rect.cut_top(BAR, 3.0), Figure::Bar(shares));
        page.words(rect.cut_top(LINE, 0.0), Words::new(in_words(career.plain), SMALL));
        if let Some(assisted) = assisted {
            page.words(rect, Words::new(assisted, Font::italic(14.0)).coloured(SOFT_INK));
        }
    });
}

fn in_words(tally: Tally) -> String {
    format!("{} won, {} drawn, {} lost", tally.won, tally.drawn, tally.lost)
}

/// Words at the left of a line and a figure at its right, read out as one.
fn two_ends(page: &mut Page<Action>, mut line: Rect, left: Words, right: String) {
    let end = line.cut_right(SMALL.width(&right), 8.0);
    let spoken = Voice::Instead(format!("{} {right}", left.text).trim_end().to_owned());
    page.words(line, left.voiced(spoken));
    page.words(
        end,
        Words::new(right, SMALL).aligned(Align::Right).coloured(SOFT_INK).voiced(Voice::Silent),
    );
}
