//! The search's slices between frames, which the page runs without drawing.

use std::{cell::RefCell, sync::Once};

use super::page;
use crate::{
    engine::{Engine, Limit},
    game::Thinker,
    rules::{Position, Rules},
};

thread_local! {
    static THINKER: RefCell<Option<Thinker>> = const { RefCell::new(None) };
}

pub(super) fn hand_over(thinker: Option<Thinker>) {
    THINKER.set(thinker);
}

/// Thinks for one slice, and says whether there is more to do.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn cattail_think() -> bool {
    let clock = || page::seconds();
    THINKER.with_borrow(|thinker| thinker.as_ref().is_some_and(|thinker| thinker.slice(&clock)))
}

/// Browsers compile each function when it is first called, which must not be in Percival's slice.
pub(super) fn rehearse_once() {
    static REHEARSAL: Once = Once::new();
    REHEARSAL.call_once(|| {
        let mut engine = Engine::new(0);
        engine.start(&Position::new(Rules::Standard), Limit::Nodes(500));
        while !engine.step() {}
    });
}
