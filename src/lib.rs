//! Cattail Landing Tic Tac Toe: classic and ultimate tic tac toe.
//!
//! [`rules`] knows the games. Everything public here keeps working in later releases.

pub mod engine;
pub mod protocol;
pub mod rules;

mod app;
mod art;
mod coach;
mod profile;
mod sound;
mod ui;
mod driver;
mod game;
mod scenes;

pub use driver::Driver;
pub use ui::input::Key;
