//! What miniquad leaves out under X11: minimising, fullscreen, dead keys, and sleep until input.
//!
//! A connection of our own hears about the window. miniquad's connection is only watched.

mod dead_keys;
mod display;

use std::{
    ffi::c_long,
    mem, ptr,
    time::{Duration, Instant},
};

use x11_dl::{glx::Glx, xlib};

use crate::ui::input::{Input, Pointer};
use dead_keys::DeadKeys;
pub(super) use display::Display;

const HEARD: c_long = xlib::StructureNotifyMask
    | xlib::PropertyChangeMask
    | xlib::LeaveWindowMask
    | xlib::KeyPressMask;
/// How often to look for input when miniquad's connection cannot be watched.
const NAP: Duration = Duration::from_millis(50);

pub(super) struct Desktop {
    display: Display,
    /// miniquad's connection and drawable, which only GLX can tell us; it has none under EGL.
    theirs: Option<(*mut xlib::Display, xlib::XID)>,
    window: Option<xlib::Window>,
    visible: bool,
    fullscreen: bool,
    dead_keys: DeadKeys,
    /// Keeps the library loaded.
    _glx: Option<Glx>,
}

impl Desktop {
    fn new(display: Display) -> Self {
        let glx = Glx::open().ok();
        // SAFETY: both only read the calling thread's current context, if it has one.
        let theirs = (glx.as_ref())
            .map(|glx| unsafe { ((glx.glXGetCurrentDisplay)(), (glx.glXGetCurrentDrawable)()) })
            .filter(|(connection, _)| !connection.is_null());
        let dead_keys = DeadKeys::default();
        Self {
            display,
            theirs,
            window: None,
            visible: true,
            fullscreen: false,
            dead_keys,
            _glx: glx,
        }
    }

    pub(super) fn poll(&mut self, inputs: &mut Vec<Input>) {
        let Some(window) = self.window() else { return };
        if inputs.iter().any(|input| matches!(input, Input::Key(_))) {
            // Makes sure that we have heard every key that miniquad has.
            self.display.sync();
        }
        let mut state_changed = false;
        while let Some(mut event) = self.display.next_event() {
            match event.get_type() {
                xlib::KeyPress => self.dead_keys.hear(self.display.keysym(&mut event)),
                xlib::LeaveNotify if has_really_left(event.into(), inputs) => {
                    inputs.push(Input::Cancel(Pointer::Mouse));
                }
                xlib::MapNotify | xlib::UnmapNotify | xlib::PropertyNotify => state_changed = true,
                _ => {}
            }
        }
        self.dead_keys.compose(inputs);
        if state_changed {
            let visible = self.display.is_mapped(window)
                && !self.display.has_state(window, c"_NET_WM_STATE_HIDDEN");
            if mem::replace(&mut self.visible, visible) != visible {
                inputs.push(Input::Visible(visible));
            }
            let fullscreen = self.display.has_state(window, c"_NET_WM_STATE_FULLSCREEN");
            if mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
                inputs.push(Input::Fullscreen(fullscreen));
            }
        }
    }

    /// miniquad's own request can enter fullscreen but never asks to leave it.
    pub(super) fn set_fullscreen(&mut self, on: bool) {
        match self.window() {
            Some(window) => self.display.request_state(window, c"_NET_WM_STATE_FULLSCREEN", on),
            None => macroquad::miniquad::window::set_fullscreen(on),
        }
    }

    /// Sleeps until the deadline, if there is one, or until anything happens to the window.
    pub(super) fn wait(&mut self, deadline: Option<Instant>) {
        let left = || deadline.map(|end| end.saturating_duration_since(Instant::now()));
        let Some((theirs, _)) = self.theirs else {
            return std::thread::sleep(left().unwrap_or(NAP));
        };
        let (xlib, connections) = (&self.display.xlib, [theirs, self.display.connection]);
        // SAFETY: both connections stay open for as long as the loop runs, on this thread.
        unsafe {
            let mut sockets = connections.map(|connection| libc::pollfd {
                fd: (xlib.XConnectionNumber)(connection),
                events: libc::POLLIN,
                revents: 0,
            });
            while left() != Some(Duration::ZERO) {
                // miniquad asks for the mouse's raw motion anywhere on the desktop. We want none.
                let mut raw_motion = mem::zeroed();
                while (xlib.XCheckTypedEvent)(theirs, xlib::GenericEvent, &mut raw_motion) != 0 {}
                if connections.iter().any(|&connection| (xlib.XPending)(connection) > 0) {
                    return;
                }
                let milliseconds = left().map_or(-1, |left| left.as_millis() as i32 + 1);
                libc::poll(sockets.as_mut_ptr(), sockets.len() as libc::nfds_t, milliseconds);
            }
        }
    }

    /// The game's window. A search can miss it while the window manager is moving it into a frame.
    fn window(&mut self) -> Option<xlib::Window> {
        if self.window.is_none() {
            let window = self.display.find_window_beside(self.theirs?.1)?;
            self.display.adopt(window, HEARD);
            self.window = Some(window);
        }
        self.window
    }
}

/// Grabs send the same event, and the mouse may be back, and pressed, within the frame.
fn has_really_left(event: xlib::XCrossingEvent, inputs: &[Input]) -> bool {
    event.mode == xlib::NotifyNormal
        && !inputs.iter().any(|input| matches!(input, Input::Press(Pointer::Mouse, _)))
}

/// The local date, in days since 1970.
pub(super) fn today() -> u32 {
    // SAFETY: `localtime_r` writes only to the `tm` it is given, for which all zeros is valid.
    let local_seconds = unsafe {
        let (now, mut local) = (libc::time(ptr::null_mut()), mem::zeroed::<libc::tm>());
        libc::localtime_r(&now, &mut local);
        now + local.tm_gmtoff
    };
    (local_seconds / 86_400) as u32
}
