//! The host for a desktop window.

use std::{
    panic,
    path::PathBuf,
    process,
    time::{Duration, Instant},
};

use macroquad::{
    math::Vec2,
    miniquad::{conf::Icon, window},
};

use super::events::Events;
#[cfg(not(target_os = "linux"))]
use super::plain::{Desktop, Display, today};
#[cfg(target_os = "linux")]
use super::x11::{Desktop, Display, today};
use crate::{
    app::{Abilities, Effect, Pace},
    art::app_icon,
    game::Thinker,
    platform::{self, folder::FolderStore, host::Host},
    profile::Store,
    ui::{input::Input, viewport::Viewport},
};

/// In logical pixels.
const FIRST_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const AMBIENT_FRAME: Duration = Duration::from_millis(40);
/// Only matters where nothing waits for the screen's refresh.
const BUSY_FRAME: Duration = Duration::from_millis(6);

/// Plays until the window is closed, or says why there can be none.
pub(super) fn open(folder: PathBuf) -> Result<(), String> {
    let display = Display::connect()?;
    super::keep_freed_memory();
    let mut conf = platform::window_conf();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = display.window_size(FIRST_SIZE).as_ivec2().into();
    window.icon = Some(Icon { small: icon(16), medium: icon(32), big: icon(64) });
    window.platform.linux_wm_class = "cattail";

    // miniquad's only way to say that it found no OpenGL is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        super::complain(Display::NO_GRAPHICS);
        process::exit(1);
    }));
    platform::run(conf, move || {
        panic::set_hook(usual_hook);
        Window::new(folder, display.into_desktop())
    });
    Ok(())
}

fn icon<const BYTES: usize>(side: u32) -> [u8; BYTES] {
    let mut rgba = [0; BYTES];
    for (bytes, pixel) in rgba.chunks_exact_mut(4).zip(app_icon::paint(side).pixels()) {
        let colour = pixel.demultiply();
        bytes.copy_from_slice(&[colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    }
    rgba
}

fn viewport() -> Viewport {
    Viewport::new(window::screen_size().into(), window::dpi_scale())
}

struct Window {
    events: Events,
    folder: PathBuf,
    desktop: Desktop,
    start: Instant,
    rested_at: Instant,
    /// The pace of the frame before, or `Busy` if input has come since.
    recent_pace: Pace,
    today: Option<u32>,
    pasted: Option<String>,
}

impl Window {
    fn new(folder: PathBuf, desktop: Desktop) -> Self {
        let start = Instant::now();
        Self {
            events: Events::new(viewport()),
            folder,
            desktop,
            start,
            rested_at: start,
            recent_pace: Pace::Busy,
            today: None,
            pasted: None,
        }
    }
}

impl Host for Window {
    fn store(&mut self) -> Box<dyn Store> {
        Box::new(FolderStore::new(self.folder.clone()))
    }

    fn abilities(&self) -> Abilities {
        Abilities { fullscreen: true, system_text_fields: false, address: None }
    }

    fn viewport(&mut self) -> Viewport {
        viewport()
    }

    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(self.events.take(viewport()));
        self.desktop.poll(inputs);
        inputs.extend(self.pasted.take().map(Input::Paste));
        let today = today();
        if self.today.replace(today) != Some(today) {
            inputs.insert(0, Input::Today(today));
        }
        if !inputs.is_empty() {
            self.recent_pace = Pace::Busy;
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Fullscreen(on) => self.desktop.set_fullscreen(on),
            Effect::Copy(text) => window::clipboard_set(&text),
            Effect::RequestPaste => self.pasted = Some(window::clipboard_get().unwrap_or_default()),
            Effect::Leave => window::order_quit(),
            Effect::Share(_)
            | Effect::SaveBackup { .. }
            | Effect::OpenBackup
            | Effect::Sound(_)
            | Effect::Silence
            | Effect::Announce(_) => {}
        }
    }

    fn rest(&mut self, pace: Pace, _: Option<Thinker>) {
        // A frame is shown only after its rest, so one that brings news must not wait. The frame
        // after it looks the same, and can.
        let frame = match pace.max(std::mem::replace(&mut self.recent_pace, pace)) {
            Pace::Busy => Some(BUSY_FRAME),
            Pace::Ambient => Some(AMBIENT_FRAME),
            Pace::Settled => None,
        };
        self.desktop.wait(frame.map(|frame| self.rested_at + frame));
        self.rested_at = Instant::now();
    }
}
