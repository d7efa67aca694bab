//! A double tap or a repeated Enter does what one does, and deliberate quick play is not slowed.

use std::collections::BTreeSet;

use super::support::after;
use crate::{
    driver::{Driver, staging::STATES},
    ui::{
        access::ControlId,
        geometry::{Vec2, vec2},
        input::{Input, Key, Pointer},
        repeat_guard::WINDOW,
    },
};

const SIZES: [(f32, f32); 3] = [(390.0, 844.0), (844.0, 390.0), (1280.0, 720.0)];
/// Seconds between the halves of a double tap.
const GAP: f32 = 0.2;

fn tap(at: Vec2) -> [Input; 2] {
    [Input::Press(Pointer::Finger(0), at), Input::Release(Pointer::Finger(0), at)]
}

fn key(key: Key) -> [Input; 1] {
    [Input::Key(key.into())]
}

fn tap_on(game: &Driver, label: &str) -> [Input; 2] {
    tap(game.control(label).unwrap().rect.center())
}

/// Two games in step, one pressed once wherever the other is pressed twice.
struct Twins([Driver; 2]);

impl Twins {
    /// Whether the second press made a difference.
    fn part_over(&mut self, first: &[Input], second: &[Input]) -> bool {
        for (game, second) in self.0.iter_mut().zip([&[], second]) {
            game.effects.clear();
            game.frame(first, 2.0 * WINDOW);
            game.frame(second, GAP);
        }
        let [once, twice] = &self.0;
        once.app.access_tree() != twice.app.access_tree() || once.effects != twice.effects
    }

    fn shows(&self, title: &str, id: ControlId) -> bool {
        self.0[0].app.view().title == title && self.0[0].app.view().control(id).is_some()
    }
}

#[test]
fn a_double_press_of_any_control_does_what_one_does_unless_it_is_for_repeating() {
    let mut repeated = BTreeSet::new();
    for (state, (number, (width, height))) in
        STATES.iter().flat_map(|state| SIZES.into_iter().enumerate().map(move |it| (state, it)))
    {
        let stage = || {
            let mut twins = [(); 2].map(|()| state.stage());
            twins.iter_mut().for_each(|game| game.resize(width, height));
            Twins(twins)
        };
        let mut twins = stage();
        let view = twins.0[0].app.view().clone();
        // Squares come last: a game that they end has other controls.
        let (squares, others): (Vec<_>, Vec<_>) =
            view.controls().map(|(_, control)| control).partition(|it| it.square().is_some());
        let presses = others.into_iter().chain(squares).flat_map(|it| [(it, false), (it, true)]);
        // Keys do not depend on the size.
        for (control, by_key) in presses.filter(|&(_, by_key)| !by_key || number == 0) {
            if !twins.shows(&view.title, control.id) {
                twins.0.iter_mut().for_each(|game| game.key(Key::Escape));
            }
            if !twins.shows(&view.title, control.id) {
                twins = stage();
            }
            let (rect, control) = twins.0[0].app.view().control(control.id).unwrap();
            let (at, control) = (rect.center(), control.clone());
            let parted = match by_key {
                true => twins.part_over(
                    &[Input::Focus(control.id), Input::Key(Key::Enter.into())],
                    &key(Key::Enter),
                ),
                false => twins.part_over(&tap(at), &tap(at + vec2(2.0, -2.0))),
            };
            if parted {
                let place = format!("{} at {width}×{height}, by key: {by_key}", state.name);
                assert!(control.repeats(), "{:?} on {place}", control.label);
                repeated.insert(control.label);
                twins = stage();
            }
        }
    }
    let steps = |label: &&String| {
        ["Undo", "Back", "Next", "Previous"].iter().any(|it| label.starts_with(it))
    };
    assert_eq!(repeated.iter().find(|label| !steps(label)), None);
    assert!(repeated.contains("Undo") && repeated.contains("Next move"), "{repeated:?}");
}

#[test]
fn the_square_under_play_takes_a_tap_once_the_moment_has_passed() {
    let mut game = after(&["Two players"]);
    game.resize(1280.0, 720.0);
    let play = tap_on(&game, "Play");
    game.frame(&play, 1.0);
    game.frame(&play, 0.3);
    assert_eq!(game.record().moves().len(), 0);
    game.frame(&play, 0.1);
    assert_eq!(game.record().moves().len(), 1);
}

#[test]
fn quick_deliberate_play_is_not_slowed() {
    let mut game = after(&["Two players", "Ultimate"]);
    game.frame(&tap_on(&game, "Play"), 1.0);
    let [first, beside] = ["22", "23"].map(|at| game.centre_of(at.parse().unwrap()));
    let edge = first.midpoint(beside);
    game.frame(&[tap(edge - vec2(4.0, 0.0)), tap(edge + vec2(4.0, 0.0))].concat(), 0.05);
    let keys = [Key::Enter, Key::Char('5'), Key::Char('6'), Key::Up, Key::Enter];
    game.frame(&keys.map(key).concat(), 0.05);
    assert_eq!(game.record().moves_text(), "22 23 35 55 56 62");
}

#[test]
fn assistive_technology_is_never_held_up() {
    let mut game = after(&["Two players"]);
    for label in ["Play", "Menu", "Close", "centre square, empty"] {
        game.frame(&[Input::Activate(game.control(label).unwrap().id.unwrap())], 0.0);
    }
    assert_eq!(game.record().moves_text(), "5");
}

#[test]
fn a_key_already_on_its_way_as_the_game_ends_does_not_start_another() {
    for extra in [Key::Enter, Key::Char(' ')] {
        let mut game = after(&["Sharp"]);
        game.paste("classic 1 5 9 2");
        game.type_text("4");
        while game.record().position().outcome().is_none() {
            game.frame(&[], 0.05);
        }
        game.frame(&key(extra), 0.2);
        assert_eq!(game.record().moves().len(), 6);
        game.frame(&key(extra), 0.2);
        assert_eq!(game.record().moves().len(), 0);
    }
}

#[test]
fn time_is_kept_for_the_guard_even_while_the_game_is_paused() {
    let mut game = after(&["Play"]);
    game.frame(&tap_on(&game, "Pause"), 1.0);
    // A host counts no time while the app is settled.
    while game.app.pace() != crate::app::Pace::Settled {
        game.frame(&[], 0.05);
    }
    assert!(!game.app.guard.is_armed());
}
