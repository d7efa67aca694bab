//! A terminal for the commands that need one. Windows gives none to a program with a window.

use std::ptr;

use windows_sys::Win32::{
    Foundation::HANDLE,
    Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
        STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
};

use crate::platform::TITLE;

/// Borrows the terminal that the program was started from, if there is one.
pub(in crate::platform::native) fn open_for_output() {
    // SAFETY: it takes only a number, and fails if there is no such console.
    keeping_redirections(|| _ = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) });
}

/// A shell does not wait for a program with a window, and would take every other line typed. So
/// unless the input is a pipe or a file, the dialogue gets a console of its own.
pub(in crate::platform::native) fn open_for_dialogue() {
    if redirection(STD_INPUT_HANDLE).is_some() {
        return open_for_output();
    }
    // SAFETY: it takes nothing, and fails if the program has a console already.
    keeping_redirections(|| _ = unsafe { AllocConsole() });
}

/// Shows a problem in a message box, unless standard error leads somewhere.
pub(in crate::platform::native) fn alert(problem: &str) {
    if redirection(STD_ERROR_HANDLE).is_none() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
        let (text, title) = (wide(problem), wide(TITLE));
        // SAFETY: both strings end in a zero, and the box needs no owner.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

/// A new console can take over all three streams, even those that were sent elsewhere.
fn keeping_redirections(open: impl FnOnce()) {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let redirections = streams.map(|stream| Some((stream, redirection(stream)?)));
    open();
    for (stream, handle) in redirections.into_iter().flatten() {
        // SAFETY: it is the handle that the stream had, and nothing has closed it.
        unsafe { SetStdHandle(stream, handle) };
    }
}

fn redirection(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: neither reads any memory of ours, and a handle that is not open is of unknown type.
    unsafe { Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN) }
}
