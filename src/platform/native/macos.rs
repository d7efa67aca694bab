//! What miniquad leaves out on macOS: whether the window is minimised or fullscreen.

use std::{
    env,
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use macroquad::miniquad::{conf::Conf, window};
use objc2_app_kit::{NSView, NSWindow, NSWindowStyleMask, NSWorkspace};
use objc2_foundation::{NSSize, NSTimeZone};

use super::{
    keys::KeyPress,
    pacing::Waiting,
    window::{FIRST_SIZE, SMALLEST, WindowState},
};
use crate::{platform::host::Waker, ui::input::Input};

/// Asking AppKit for input can make miniquad start a frame within a frame. So a rest never asks,
/// and ends after this long to let miniquad look.
const NAP: Duration = Duration::from_millis(50);

pub(super) struct Display;

impl Display {
    pub(super) const NO_GRAPHICS: &str = "could not start OpenGL: play the web version instead";

    pub(super) fn connect() -> Result<Self, String> {
        Ok(Self)
    }

    pub(super) fn configure(&self, conf: &mut Conf) {
        // AppKit counts in logical pixels, and fits a window to its screen.
        (conf.window_width, conf.window_height) = FIRST_SIZE.as_ivec2().into();
        // miniquad's small icon would replace the bundle's in the Dock.
        if env::current_exe().is_ok_and(|path| path.ends_with("Contents/MacOS/cattail")) {
            conf.icon = None;
        }
    }
}

pub(super) struct Desktop {
    state: WindowState,
    looked_at: Instant,
    bell: (Sender<()>, Receiver<()>),
}

impl Desktop {
    pub(super) fn new(_: Display) -> Result<Self, String> {
        let smallest = NSSize::new(SMALLEST.x.into(), SMALLEST.y.into());
        with_window(|window| window.setContentMinSize(smallest));
        Ok(Self { state: WindowState::AT_FIRST, looked_at: Instant::now(), bell: mpsc::channel() })
    }

    pub(super) fn waker(&self) -> Waker {
        let rope = self.bell.0.clone();
        Box::new(move || _ = rope.send(()))
    }

    /// miniquad's account of the keys is enough here.
    pub(super) fn key_presses(&mut self) -> Vec<KeyPress> {
        Vec::new()
    }

    pub(super) fn state(&mut self) -> WindowState {
        with_window(|window| {
            // False while the window is minimised or the app hidden, but not while it is covered.
            self.state.visible = window.isVisible();
            self.state.fullscreen = window.styleMask().contains(NSWindowStyleMask::FullScreen);
        });
        self.looked_at = Instant::now();
        self.state
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }
}

impl Waiting for Desktop {
    fn wait(&mut self, deadline: Option<Instant>) -> bool {
        let next_look = self.looked_at + NAP;
        let end = deadline.map_or(next_look, |deadline| deadline.min(next_look));
        let rang = self.bell.1.recv_timeout(end.saturating_duration_since(Instant::now())).is_ok();
        rang || Instant::now() >= next_look
    }
}

/// Call it only within a frame.
fn with_window(action: impl FnOnce(&NSWindow)) {
    // SAFETY: miniquad's view is an `NSView` that it never releases, and frames run on the main
    // thread.
    let view = unsafe { window::apple_view().cast::<NSView>().as_ref() };
    if let Some(window) = view.and_then(NSView::window) {
        action(&window);
    }
}

pub(super) fn preferences() -> Vec<Input> {
    let workspace = NSWorkspace::sharedWorkspace();
    vec![
        Input::MoreContrast(workspace.accessibilityDisplayShouldIncreaseContrast()),
        Input::ReducedMotion(workspace.accessibilityDisplayShouldReduceMotion()),
    ]
}

pub(super) fn seconds_east_of_greenwich() -> f64 {
    NSTimeZone::systemTimeZone().secondsFromGMT() as f64
}
