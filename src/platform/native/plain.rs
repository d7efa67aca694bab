//! macOS and Windows, through what miniquad offers and no more.

use std::{
    thread,
    time::{Duration, Instant},
};

use macroquad::{
    math::Vec2,
    miniquad::{date, window},
};

use crate::ui::input::Input;

/// With no way to wait for input, a settled window looks for some this often.
const NAP: Duration = Duration::from_millis(50);

pub(super) struct Display;

impl Display {
    pub(super) const NO_GRAPHICS: &str =
        "could not start OpenGL: update your graphics driver, or play the web version";

    pub(super) fn connect() -> Result<Self, String> {
        Ok(Self)
    }

    pub(super) fn window_size(&self, logical: Vec2) -> Vec2 {
        logical
    }

    pub(super) fn into_desktop(self) -> Desktop {
        Desktop { fullscreen_change: None }
    }
}

pub(super) struct Desktop {
    fullscreen_change: Option<bool>,
}

impl Desktop {
    pub(super) fn poll(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(self.fullscreen_change.take().map(Input::Fullscreen));
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        window::set_fullscreen(on);
        self.fullscreen_change = Some(on);
    }

    pub(super) fn wait(&mut self, deadline: Option<Instant>) {
        thread::sleep(deadline.map_or(NAP, |end| end.saturating_duration_since(Instant::now())));
    }
}

/// Days since 1970, by Greenwich time.
pub(super) fn today() -> u32 {
    (date::now() / 86_400.0) as u32
}
