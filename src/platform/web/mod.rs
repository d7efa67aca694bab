//! The game in a browser. The page (`web/page/`) reports every event and schedules every frame.

mod events;
mod mirror;
mod page;
mod store;

use std::{panic, process::ExitCode, sync::Once};

use self::{events::Screenful, store::BrowserStore};
use super::host::Host;
use crate::{
    app::{Abilities, Effect, Pace},
    engine::{Engine, Limit},
    game::Thinker,
    profile::Store,
    rules::{Position, Rules},
    ui::{access::AccessTree, input::Input, viewport::Viewport},
};

/// The wait between frames while only the scenery moves.
const AMBIENT_MILLISECONDS: u32 = 40;

/// Starts the game on the page's canvas.
pub fn main() -> ExitCode {
    super::run(super::window_conf(), Browser::new);
    ExitCode::SUCCESS
}

struct Browser {
    screenful: Screenful,
    /// What the page's mirror shows, unless it has to be sent afresh.
    mirrored: Option<AccessTree>,
}

impl Browser {
    fn new() -> Self {
        // Replaces miniquad's hook, which leaves out the message.
        panic::set_hook(Box::new(|panic| macroquad::miniquad::error!("{}", panic)));
        Self { screenful: page::screenful(), mirrored: None }
    }
}

impl Host for Browser {
    fn store(&mut self) -> Box<dyn Store> {
        Box::new(BrowserStore)
    }

    fn abilities(&self) -> Abilities {
        Abilities { fullscreen: page::has_fullscreen(), system_text_fields: true, address: None }
    }

    fn viewport(&mut self) -> Viewport {
        let screenful = page::screenful();
        if screenful != self.screenful {
            *self = Self { screenful, mirrored: None };
        }
        screenful.viewport()
    }

    fn now(&self) -> f64 {
        page::seconds()
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) {
        let viewport = self.screenful.viewport();
        inputs.extend(page::events().into_iter().filter_map(|event| event.into_input(viewport)));
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Fullscreen(on) => page::set_fullscreen(on),
            Effect::Copy(text) => page::copy(&text),
            Effect::RequestPaste => page::request_paste(),
            Effect::Announce(words) => page::announce(&words),
            Effect::Share(_)
            | Effect::SaveBackup { .. }
            | Effect::OpenBackup
            | Effect::Sound(_)
            | Effect::Silence
            | Effect::Leave => {}
        }
    }

    fn mirror(&mut self, outline: impl FnOnce() -> AccessTree) {
        let (was_edited, outline) = (page::mirror_was_edited(), outline());
        if was_edited || self.mirrored.as_ref() != Some(&outline) {
            page::mirror(&mirror::to_json(&outline, self.screenful.css_pixels_per_unit()));
            self.mirrored = Some(outline);
        }
    }

    fn rest(&mut self, pace: Pace, _: Option<Thinker>) {
        if pace != Pace::Busy {
            static FIRST_LULL: Once = Once::new();
            FIRST_LULL.call_once(rehearse_search);
        }
        match pace {
            Pace::Settled => {}
            Pace::Ambient => page::request_frame(AMBIENT_MILLISECONDS),
            Pace::Busy => page::request_frame(0),
        }
    }
}

/// Browsers compile each function when it is first called, which must not be in Percival's slice.
fn rehearse_search() {
    let mut engine = Engine::new(0);
    engine.start(&Position::new(Rules::Standard), Limit::Nodes(500));
    while !engine.step() {}
}
