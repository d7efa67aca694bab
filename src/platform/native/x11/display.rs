//! Our own connection to the X server.
//!
//! Xlib is only ever called with that connection, which is open and never closed.

use std::{
    env,
    ffi::{CStr, c_int, c_long, c_ulong},
    fs::File,
    io, mem,
    os::fd::{AsFd, AsRawFd},
    ptr, slice,
};

use macroquad::math::{Vec2, vec2};
use x11_dl::xlib::{self, Atom, Window, XEvent, Xlib};

use super::Desktop;

/// In logical pixels. In a smaller window the controls would shrink.
const SMALLEST: Vec2 = Vec2::new(320.0, 480.0);
/// X numbers all that one client makes within a block of at least this many bits.
const CLIENT_BITS: u32 = 18;

pub(in crate::platform::native) struct Display {
    pub(super) xlib: Xlib,
    pub(super) connection: *mut xlib::Display,
}

impl Display {
    pub(in crate::platform::native) const NO_GRAPHICS: &str = "could not open a window with \
        OpenGL: install your graphics driver, or on Debian or Ubuntu the packages libgl1, \
        libgl1-mesa-dri, libxi6 and libxkbcommon0";

    /// Connects, or says in one line what to do.
    pub(in crate::platform::native) fn connect() -> Result<Self, String> {
        let name = env::var_os("DISPLAY").filter(|name| !name.is_empty()).ok_or(
            "no display to open a window on: run it from a desktop with X11 or XWayland, or use \
             'cattail engine', which needs none",
        )?;
        let xlib = Xlib::open()
            .map_err(|_| "the X11 library is missing: install it (libx11-6 on Debian or Ubuntu)")?;
        let connection = unsafe {
            // miniquad asks for threads, and Xlib wants that said before anything else.
            (xlib.XInitThreads)();
            with_errors_unheard(|| (xlib.XOpenDisplay)(ptr::null()))
        };
        if connection.is_null() {
            return Err(format!(
                "cannot reach the display {name:?}: run it from your desktop, or set DISPLAY to an \
                 X server that is running and lets you in"
            ));
        }
        Ok(Self { xlib, connection })
    }

    /// In physical pixels, and small enough for the screen.
    pub(in crate::platform::native) fn window_size(&self, logical: Vec2) -> Vec2 {
        let screen = self.attributes(self.root());
        let room = 0.9 * vec2(screen.width as f32, screen.height as f32);
        logical * self.pixel_ratio().min((room / logical).min_element())
    }

    pub(in crate::platform::native) fn into_desktop(self) -> Desktop {
        // Another program's window can vanish as we look at it, and by default that is fatal.
        unsafe extern "C" fn ignore(_: *mut xlib::Display, _: *mut xlib::XErrorEvent) -> c_int {
            0
        }
        unsafe { (self.xlib.XSetErrorHandler)(Some(ignore)) };
        Desktop::new(self)
    }

    /// The window made by the same client as `resource`. miniquad does not say which is its own.
    pub(super) fn find_window_beside(&self, resource: xlib::XID) -> Option<Window> {
        let mut level = vec![self.root()];
        while !level.is_empty() {
            level = level.into_iter().flat_map(|parent| self.children(parent)).collect();
            let beside = level.iter().find(|&window| (window ^ resource) >> CLIENT_BITS == 0);
            if let Some(&window) = beside {
                return Some(window);
            }
        }
        None
    }

    /// Listens to the window, and gives it a least size.
    pub(super) fn adopt(&self, window: Window, events: c_long) {
        let smallest = (SMALLEST * self.pixel_ratio()).as_ivec2();
        unsafe {
            (self.xlib.XSelectInput)(self.connection, window, events);
            let mut hints = xlib::XSizeHints {
                flags: xlib::PMinSize | xlib::PWinGravity,
                min_width: smallest.x,
                min_height: smallest.y,
                win_gravity: xlib::StaticGravity,
                ..mem::zeroed()
            };
            (self.xlib.XSetWMNormalHints)(self.connection, window, &mut hints);
        }
    }

    pub(super) fn sync(&self) {
        unsafe { (self.xlib.XSync)(self.connection, xlib::False) };
    }

    pub(super) fn next_event(&self) -> Option<XEvent> {
        unsafe {
            ((self.xlib.XPending)(self.connection) > 0).then(|| {
                let mut event = mem::zeroed();
                (self.xlib.XNextEvent)(self.connection, &mut event);
                event
            })
        }
    }

    /// What a key press means, given the layout and the modifiers.
    pub(super) fn keysym(&self, key_press: &mut XEvent) -> u32 {
        let mut keysym = 0;
        let (no_text, no_status) = (ptr::null_mut(), ptr::null_mut());
        unsafe {
            (self.xlib.XLookupString)(&mut key_press.key, no_text, 0, &mut keysym, no_status)
        };
        keysym as u32
    }

    pub(super) fn is_mapped(&self, window: Window) -> bool {
        self.attributes(window).map_state != xlib::IsUnmapped
    }

    /// Whether the window manager lists `state` for the window.
    pub(super) fn has_state(&self, window: Window, state: &CStr) -> bool {
        let (mut kind, mut format, mut count, mut unread) = (0, 0, 0, 0);
        let mut data = ptr::null_mut();
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.connection,
                window,
                self.atom(c"_NET_WM_STATE"),
                0,
                64,
                xlib::False,
                xlib::XA_ATOM,
                &mut kind,
                &mut format,
                &mut count,
                &mut unread,
                &mut data,
            );
            let count = if format == 32 { count as usize } else { 0 };
            self.take_list(data.cast(), count).contains(&self.atom(state))
        }
    }

    /// Asks the window manager to add or remove `state`.
    pub(super) fn request_state(&self, window: Window, state: &CStr, on: bool) {
        const FROM_A_PROGRAM: c_long = 1;
        let mut message = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.connection,
            window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [on.into(), self.atom(state) as c_long, 0, FROM_A_PROGRAM, 0].into(),
        });
        let manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        unsafe {
            (self.xlib.XSendEvent)(
                self.connection,
                self.root(),
                xlib::False,
                manager,
                &mut message,
            );
        }
        self.sync();
    }

    fn pixel_ratio(&self) -> f32 {
        let dpi = unsafe {
            let text = (self.xlib.XGetDefault)(self.connection, c"Xft".as_ptr(), c"dpi".as_ptr());
            (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy())
        };
        dpi.and_then(|dpi| dpi.trim().parse::<f32>().ok()).map_or(1.0, |dpi| (dpi / 96.0).max(1.0))
    }

    fn root(&self) -> Window {
        unsafe { (self.xlib.XDefaultRootWindow)(self.connection) }
    }

    fn atom(&self, name: &CStr) -> Atom {
        unsafe { (self.xlib.XInternAtom)(self.connection, name.as_ptr(), xlib::False) }
    }

    fn attributes(&self, window: Window) -> xlib::XWindowAttributes {
        unsafe {
            let mut attributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.connection, window, &mut attributes);
            attributes
        }
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let (mut root, mut parent, mut list, mut count) = (0, 0, ptr::null_mut(), 0);
        unsafe {
            let query = self.xlib.XQueryTree;
            query(self.connection, window, &mut root, &mut parent, &mut list, &mut count);
            self.take_list(list, count as usize)
        }
    }

    /// Copies and frees a list, which must be null or hold `count` items from Xlib's allocator.
    unsafe fn take_list(&self, list: *mut c_ulong, count: usize) -> Vec<c_ulong> {
        if list.is_null() {
            return Vec::new();
        }
        unsafe {
            let items = slice::from_raw_parts(list, count).to_vec();
            (self.xlib.XFree)(list.cast());
            items
        }
    }
}

/// A server that turns us away has Xlib print its own lines, which say nothing of what to do.
fn with_errors_unheard<T>(action: impl FnOnce() -> T) -> T {
    let (Ok(nowhere), Ok(errors)) =
        (File::options().write(true).open("/dev/null"), io::stderr().as_fd().try_clone_to_owned())
    else {
        return action();
    };
    // SAFETY: both files are open, and standard error is put back before anything else runs.
    let send_errors_to = |file| unsafe { libc::dup2(file, libc::STDERR_FILENO) };
    send_errors_to(nowhere.as_raw_fd());
    let outcome = action();
    send_errors_to(errors.as_raw_fd());
    outcome
}
