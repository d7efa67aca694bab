//! What miniquad leaves out on Windows: the first size, fullscreen, and sleep until input.

pub(super) mod console;
mod messages;

use std::{iter, ptr, time::Instant};

use macroquad::{math::vec2, miniquad::conf::Conf};
use windows_sys::{
    Win32::{
        Foundation::{HWND, RECT, WAIT_TIMEOUT},
        Graphics::Gdi::{GetDC, GetDeviceCaps, LOGPIXELSX, ReleaseDC},
        System::{
            Threading::{GetCurrentThreadId, INFINITE},
            Time::{GetTimeZoneInformation, TIME_ZONE_INFORMATION},
        },
        UI::{
            Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW},
            Shell::DragAcceptFiles,
            WindowsAndMessaging::{
                FindWindowExW, GetWindowThreadProcessId, IsIconic, MWMO_INPUTAVAILABLE,
                MsgWaitForMultipleObjectsEx, PostMessageW, QS_ALLINPUT, SPI_GETCLIENTAREAANIMATION,
                SPI_GETHIGHCONTRAST, SPI_GETWORKAREA, SetProcessDPIAware, SystemParametersInfoW,
                WM_NULL,
            },
        },
    },
    w,
};

use super::{
    keys::KeyPress,
    pacing::Waiting,
    window::{WindowState, first_size},
};
use crate::{platform::host::Waker, ui::input::Input};

pub(super) struct Display;

impl Display {
    pub(super) const NO_GRAPHICS: &str =
        "could not start OpenGL: update your graphics driver, or play the web version";

    pub(super) fn connect() -> Result<Self, String> {
        // SAFETY: it takes nothing. Until it is called, Windows says that every screen has 96 dpi.
        unsafe { SetProcessDPIAware() };
        Ok(Self)
    }

    /// miniquad takes the size in physical pixels.
    pub(super) fn configure(&self, conf: &mut Conf) {
        let mut room = RECT::default();
        // SAFETY: this question is answered in one `RECT`.
        unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0) };
        // SAFETY: a null window stands for the screen, whose context is released after its one use.
        let dpi = unsafe {
            let screen = GetDC(ptr::null_mut());
            let dpi = GetDeviceCaps(screen, LOGPIXELSX as i32);
            ReleaseDC(ptr::null_mut(), screen);
            dpi
        };
        let room = vec2((room.right - room.left) as f32, (room.bottom - room.top) as f32);
        (conf.window_width, conf.window_height) = first_size(room, dpi as f32 / 96.0);
    }
}

pub(super) struct Desktop {
    window: HWND,
}

impl Desktop {
    /// Call it once miniquad has opened the window.
    pub(super) fn new(_: Display) -> Result<Self, String> {
        let window = find_window().ok_or("the window was closed as it opened")?;
        messages::listen(window);
        post(window, messages::CENTRE);
        // miniquad reads whatever is dropped on the window, and aborts if that is a folder.
        // SAFETY: it takes only the window and a flag.
        unsafe { DragAcceptFiles(window, 0) };
        Ok(Self { window })
    }

    pub(super) fn waker(&self) -> Waker {
        // A handle is only a number, which any thread may post to.
        let window = self.window as usize;
        Box::new(move || post(window as HWND, WM_NULL))
    }

    /// miniquad's account of the keys is enough here.
    pub(super) fn key_presses(&mut self) -> Vec<KeyPress> {
        Vec::new()
    }

    pub(super) fn state(&mut self) -> WindowState {
        WindowState {
            // SAFETY: it takes only the handle, which Windows checks.
            visible: unsafe { IsIconic(self.window) } == 0,
            fullscreen: messages::is_fullscreen(),
            mouse_left: messages::take_mouse_left(),
        }
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        post(self.window, if on { messages::ENTER_FULLSCREEN } else { messages::LEAVE_FULLSCREEN });
    }
}

impl Waiting for Desktop {
    fn wait(&mut self, deadline: Option<Instant>) -> bool {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let milliseconds = left.map_or(INFINITE, |left| left.as_millis() as u32);
        let wait = MsgWaitForMultipleObjectsEx;
        // SAFETY: with a count of 0 the list is unread. It leaves every message in the queue.
        unsafe {
            wait(0, ptr::null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE) != WAIT_TIMEOUT
        }
    }
}

/// miniquad does not say which window is its own, but it is the only one of its class on this thread.
fn find_window() -> Option<HWND> {
    let after = |previous: HWND| {
        let class = w!("MINIQUADAPP");
        // SAFETY: the class is a wide string that ends in a zero, and a null title matches any.
        let next = unsafe { FindWindowExW(ptr::null_mut(), previous, class, ptr::null()) };
        (!next.is_null()).then_some(next)
    };
    iter::successors(after(ptr::null_mut()), |&window| after(window)).find(|&window| {
        // SAFETY: the place for the process's id may be null, and Windows checks the handle.
        unsafe { GetWindowThreadProcessId(window, ptr::null_mut()) == GetCurrentThreadId() }
    })
}

fn post(window: HWND, message: u32) {
    // SAFETY: none of the messages that we post carries a pointer, and Windows checks the handle.
    unsafe { PostMessageW(window, message, 0, 0) };
}

pub(super) fn preferences() -> Vec<Input> {
    let size = size_of::<HIGHCONTRASTW>() as u32;
    let mut contrast = HIGHCONTRASTW { cbSize: size, ..Default::default() };
    // SAFETY: this question is answered in one `HIGHCONTRASTW`, whose size it is told.
    unsafe { SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0) };
    let mut animated = 1_i32;
    // SAFETY: this question is answered in one `BOOL`, which is an `i32`.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animated).cast(), 0) };
    vec![
        Input::MoreContrast(contrast.dwFlags & HCF_HIGHCONTRASTON != 0),
        Input::ReducedMotion(animated == 0),
    ]
}

pub(super) fn seconds_east_of_greenwich() -> f64 {
    const STANDARD_TIME: u32 = 1;
    const SUMMER_TIME: u32 = 2;
    let mut zone = TIME_ZONE_INFORMATION::default();
    // SAFETY: it writes only to the local.
    let season = match unsafe { GetTimeZoneInformation(&mut zone) } {
        STANDARD_TIME => zone.StandardBias,
        SUMMER_TIME => zone.DaylightBias,
        _ => 0,
    };
    -60.0 * f64::from(zone.Bias + season)
}
