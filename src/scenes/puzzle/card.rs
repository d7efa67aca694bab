//! The card from which puzzles are chosen. While it is open, it searches the latest games for
//! missed wins, so that no game is ever searched behind the player's back.

use super::Course;
use crate::{
    coach::{LENGTHS, Puzzle, Review},
    game::{Seat, Slice},
    profile::{Change, Note, Unread},
    rules::{Record, Rules},
    scenes::{Layout, Route, Scene, Transition, World},
    ui::{
        button::Button,
        element::Figure,
        geometry::Carve,
        sheet::Sheet,
        theme::{Color, Icon},
    },
};

const REED: Color = Color::from_hex(0x5d7040);

pub(crate) struct PuzzleCard {
    reading: Option<(Unread, Review)>,
    /// Kept between frames, as making them replays each game.
    missed: Vec<Puzzle>,
}

impl PuzzleCard {
    pub(crate) fn new(world: &World) -> Self {
        Self { reading: None, missed: Course::OwnGames.puzzles(world) }
    }

    fn own_games(&self, sheet: &mut Sheet<Course>, world: &World) {
        let notebook = &world.profile.scores().puzzles;
        let unsolved = self.missed.iter().filter(|puzzle| !notebook.has_solved(puzzle)).count();
        let label = match unsolved {
            0 => "From your games".to_owned(),
            _ => format!("From your games: {unsolved} to solve"),
        };
        let button = Button::new(label).icon(Icon::Review).enabled(!self.missed.is_empty());
        sheet.buttons([(button, Course::OwnGames)]);
        sheet.aside(match unsolved {
            _ if self.is_busy(world) => "Percival is looking through your games…",
            0 if self.missed.is_empty() => "Any win that you miss will wait here.",
            0 => "You have found every win that you missed.",
            _ => "Wins that you had, and let go.",
        });
    }
}

impl Scene for PuzzleCard {
    type Action = Course;

    fn layout(&self, world: &World) -> Layout<Course> {
        let notebook = &world.profile.scores().puzzles;
        let mut sheet = Sheet::note("Puzzles", world.viewport());
        let daily = match notebook.has_solved_daily(world.today) {
            true => Button::new("Today’s puzzle: solved").icon(Icon::Tick),
            false => Button::new("Today’s puzzle").icon(Icon::Star).primary(),
        };
        sheet.buttons([(daily, Course::Daily)]);
        sheet.home(Course::Daily);

        let tally = |moves: u8| {
            let solved =
                Puzzle::of_length(moves).filter(|puzzle| notebook.has_solved(puzzle)).count();
            (moves, solved, Puzzle::of_length(moves).count())
        };
        let tallies: Vec<_> = LENGTHS.map(tally).collect();
        let solved: usize = tallies.iter().map(|&(_, solved, _)| solved).sum();
        sheet.label(&format!("The collection: {solved} of {} solved", Puzzle::collection().len()));
        sheet.buttons(tallies.iter().map(|&(moves, solved, all)| {
            let button = Button::new(format!("Win in {moves}: {solved} of {all} solved"));
            (button.caption(format!("Win\nin {moves}")), Course::WinIn(moves))
        }));
        sheet.row(7.0, |rect, page| {
            for (bar, &(_, solved, all)) in rect.columns(tallies.len(), 4.0).zip(&tallies) {
                page.figure(bar, Figure::Bar(vec![(solved as f32 / all as f32, REED)]));
            }
        });
        self.own_games(&mut sheet, world);
        sheet.into()
    }

    fn act(&mut self, course: Course, _: &mut World) -> Transition {
        // The puzzle will need the engine, so this game is read afresh afterwards.
        self.reading = None;
        Transition::Open(Route::Puzzle(course))
    }

    fn advance(&mut self, _: f32, slice: Slice, world: &mut World) {
        let Some(next) = world.profile.scores().puzzles.next_unread() else { return };
        let (unread, review) = self.reading.get_or_insert_with(|| {
            let game = next.game.parse().unwrap_or(Record::new(Rules::Classic));
            (next.clone(), Review::skim(&game))
        });
        let engine = world.table.lend_engine();
        if slice.run(|| review.step(engine).then_some(())).is_some() {
            let percival = unread.against_percival.then(|| unread.opener.side_of(Seat::Two));
            world.profile.score(Change::Puzzles(Note::Read(
                unread.game.clone(),
                review.missed_wins(percival),
            )));
            *self = Self::new(world);
        }
    }

    fn is_busy(&self, world: &World) -> bool {
        world.profile.scores().puzzles.next_unread().is_some()
    }
}
