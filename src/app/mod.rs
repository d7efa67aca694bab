//! The scene switch: takes input, runs the top scene, and returns effects for the platform.

mod effect;

pub(crate) use effect::{Abilities, Effect, Pace, Setup};
