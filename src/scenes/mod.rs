//! The screens. Each lays itself out from the [`World`] and acts on it; none knows of another.

pub(crate) mod board;
pub(crate) mod confirm;
pub(crate) mod help;
pub(crate) mod lessons;
pub(crate) mod menu;
mod parts;
pub(crate) mod pause;
mod percival;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod title;
mod world;

pub(crate) use world::World;

use crate::{
    game::Slice,
    ui::{
        canvas::Canvas,
        input::Keystroke,
        page::{Action, Page},
        sheet::Sheet,
    },
};

pub(crate) trait Scene: 'static {
    /// What its controls ask for.
    type Action: Action;

    /// Whether the porch stands still while it is on top.
    const FREEZES: bool = false;

    fn layout(&self, world: &World) -> Layout<Self::Action>;

    fn act(&mut self, action: Self::Action, world: &mut World) -> Transition;

    /// Escape, Back, the close button, or a tap beside the card.
    fn dismiss(&mut self, _world: &mut World) -> Transition {
        Transition::Close
    }

    /// The action that a key stands for. It is asked before the key moves the focus.
    fn shortcut(&self, _stroke: Keystroke, _world: &World) -> Option<Self::Action> {
        None
    }

    /// The text of one of its fields has changed.
    fn edit(&mut self, _field: Self::Action, _text: &str, _world: &mut World) {}

    /// Text was pasted outside any field.
    fn paste(&mut self, _text: &str, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// What a screen reader is told when it comes to the top.
    fn greeting(&self, _world: &World) -> Option<String> {
        None
    }

    /// One frame's worth of time and thinking. Only the top scene gets any.
    fn advance(&mut self, _elapsed: f32, _slice: Slice, _world: &mut World) {}

    /// Whether it has work or motion for the next frame.
    fn is_busy(&self, _world: &World) -> bool {
        false
    }

    /// Paints whatever is not in its layout, over the rest.
    fn decorate(&self, _canvas: &mut Canvas, _world: &World) {}
}

pub(crate) enum Layout<A> {
    Page(Page<A>),
    Sheet(Box<Sheet<A>>),
}

impl<A> From<Page<A>> for Layout<A> {
    fn from(page: Page<A>) -> Self {
        Self::Page(page)
    }
}

impl<A> From<Sheet<A>> for Layout<A> {
    fn from(sheet: Sheet<A>) -> Self {
        Self::Sheet(Box::new(sheet))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub(crate) enum Transition {
    Stay,
    /// Lays a scene on top of this one.
    Open(Route),
    /// Returns to the scene beneath.
    Close,
    /// Puts one scene in place of them all.
    Switch(Route),
}

/// A scene by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    /// The title card as the game opens, ready to continue.
    Title,
    /// The title card, ready to start afresh.
    NewGame,
    Board,
    Menu,
    Pause,
    Settings,
    Statistics,
    Help,
    Lessons,
    Review,
    Puzzles,
    Puzzle(puzzle::Course),
    ResetCurrentScore,
    ResetEverything,
}
