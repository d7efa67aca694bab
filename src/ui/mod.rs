//! Input, layout, controls and text: everything about a screen but how it is painted.

pub(crate) mod access;
pub(crate) mod board_view;
pub(crate) mod button;
pub(crate) mod canvas;
pub(crate) mod cue;
pub(crate) mod effect;
pub(crate) mod element;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod input;
pub(crate) mod page;
pub(crate) mod router;
pub(crate) mod sheet;
pub(crate) mod stage;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod view;
pub(crate) mod viewport;
